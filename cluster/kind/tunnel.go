package kind

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/podschool/podschool/internal/await"
)

// kind publishes the API server on the loopback address of the engine's machine. With a remote engine,
// or from a dev container, that is not this machine. Then a tunnel listens on the same address here,
// and carries each connection through the engine's `exec`, so no port is opened to any network.
// It is a process of its own, since the cluster outlives the command that made it.
const (
	tunnelProcess = "podschool-tunnel"
	listenerFD    = 3
	dialTimeout   = 5 * time.Second
	tunnelPoll    = 250 * time.Millisecond

	// relay joins its input and output to the API server, until either side closes.
	relay = `exec 3<>/dev/tcp/127.0.0.1/6443; cat <&3 & cat <&0 >&3 & wait -n; kill $(jobs -p)`
)

// tunnelFile holds the address of a cluster that needs a tunnel. The tunnel ends when it is gone.
func tunnelFile(dir string) string { return filepath.Join(dir, "tunnel") }

// reachAPIServer starts a tunnel, unless the address answers without one.
func reachAPIServer(ctx context.Context, dir, address string) error {
	dialer := net.Dialer{Timeout: dialTimeout}
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err == nil {
		return conn.Close()
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err := os.WriteFile(tunnelFile(dir), []byte(address), 0o600); err != nil {
		return err
	}
	return ensureTunnel(dir)
}

// ensureTunnel starts the cluster's tunnel, if it needs one and none listens.
func ensureTunnel(dir string) error {
	address, err := os.ReadFile(tunnelFile(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", string(address))
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("opening a tunnel to the API server: %w", err)
	}
	defer listener.Close()
	socket, err := listener.(*net.TCPListener).File()
	if err != nil {
		return err
	}
	defer socket.Close()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	tunnel := &exec.Cmd{
		Path:        self,
		Args:        []string{tunnelProcess, dir},
		Dir:         "/",
		ExtraFiles:  []*os.File{socket},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true}, // It outlives the terminal.
	}
	if err := tunnel.Start(); err != nil {
		return fmt.Errorf("opening a tunnel to the API server: %w", err)
	}
	go tunnel.Wait() //nolint:errcheck // This only reaps it.
	return nil
}

// stopTunnel ends the cluster's tunnel, if it has one.
func stopTunnel(ctx context.Context, dir string) {
	address, err := os.ReadFile(tunnelFile(dir))
	if err != nil {
		return
	}
	_ = os.Remove(tunnelFile(dir)) // The removal of the folder reports a failure.
	ctx, cancel := await.Within(ctx, dialTimeout)
	defer cancel()
	// If the port stays in use, another program has taken it.
	_ = await.Success(ctx, func() error {
		listener, err := net.Listen("tcp", string(address))
		if err != nil {
			return err
		}
		return listener.Close()
	})
}

// Main serves a tunnel and exits, if this process was started as one. Otherwise it returns at once.
func Main() {
	if os.Args[0] != tunnelProcess {
		return
	}
	if err := serveTunnel(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func serveTunnel(dir string) error {
	e, err := engineOf(dir)
	if err != nil {
		return err
	}
	socket := os.NewFile(listenerFD, "listener")
	listener, err := net.FileListener(socket)
	if err != nil {
		return err
	}
	socket.Close() // Otherwise each relay would inherit it, and hold the port.
	failed := make(chan error, 1)
	go func() { failed <- e.relayAll(listener.(*net.TCPListener), controlPlaneContainer(dir)) }()
	poll := time.NewTicker(tunnelPoll)
	for {
		select {
		case err := <-failed:
			return err
		case <-poll.C:
		}
		if _, err := os.Stat(tunnelFile(dir)); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
}

func (e engine) relayAll(listener *net.TCPListener, container string) error {
	for {
		conn, err := listener.AcceptTCP()
		if err != nil {
			return err
		}
		go func() {
			defer conn.Close()
			socket, err := conn.File()
			if err != nil {
				return
			}
			defer socket.Close()
			// The client learns of a failure from the closed connection.
			_ = e.stream(context.Background(), socket, socket, "exec", "-i", container, "bash", "-c", relay)
		}()
	}
}
