package kind

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"testing"
)

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func TestAnAPIServerThatAnswersGetsNoTunnel(t *testing.T) {
	dir := clusterOn(t, docker)
	if err := reachAPIServer(t.Context(), dir, listenOnLoopback(t).Addr().String()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(tunnelFile(dir)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("there is a tunnel: %v", err)
	}
}

func TestATunnelCarriesConnectionsForAsLongAsItsClusterIsThere(t *testing.T) {
	// The API server of this engine's node answers one line.
	p := fakeEngine(t, docker, `case $1 in ps) case "$*" in *role=*) echo node;; esac;; exec) read -r line; echo "$3 got $line";; esac`)
	dir := clusterOn(t, docker)
	free := listenOnLoopback(t)
	address := free.Addr().String()
	free.Close()
	expectAnswer := func() {
		t.Helper()
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if _, err := io.WriteString(conn, "hello\n"); err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(conn); string(got) != controlPlaneContainer(dir)+" got hello\n" {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if err := reachAPIServer(t.Context(), dir, address); err != nil {
		t.Fatal(err)
	}
	expectAnswer()

	// A restart of this machine ends the process and leaves the file.
	stopTunnel(t.Context(), dir)
	if err := os.WriteFile(tunnelFile(dir), []byte(address), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if exists, err := p.Exists(t.Context(), dir); !exists || err != nil {
			t.Fatalf("got %t, %v", exists, err)
		}
		expectAnswer()
	}

	if err := p.Delete(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	again, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatalf("the tunnel outlives its cluster: %v", err)
	}
	again.Close()
}
