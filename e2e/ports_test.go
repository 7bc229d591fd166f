package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// listeners are the TCP addresses that the cluster's processes listen on, as /proc spells them.
func (l learner) listeners() []string {
	var addresses []string
	var sockets []string
	for _, pid := range l.processes() {
		links, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		for _, link := range links {
			target, _ := os.Readlink(link)
			sockets = append(sockets, target)
		}
	}
	// The columns of /proc/net/tcp, and the state of a listening socket.
	const (
		local     = 1
		state     = 3
		inode     = 9
		listening = "0A"
	)
	for _, table := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		text, _ := os.ReadFile(table) // A kernel may lack IPv6.
		for line := range strings.Lines(string(text)) {
			if row := strings.Fields(line); row[state] == listening && slices.Contains(sockets, "socket:["+row[inode]+"]") {
				addresses = append(addresses, row[local])
			}
		}
	}
	return addresses
}

// anonymousStatus returns the status of a request that carries no credentials.
func (l learner) anonymousStatus(network, address, url string) int {
	client := http.Client{Transport: &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true,
	}}
	response, err := client.Get(url)
	l.must(err)
	defer response.Body.Close()
	return response.StatusCode
}

func everyPortRequiresCredentials(l learner) {
	needsProc(l.t)
	apiServers := 0
	for _, listener := range l.listeners() {
		hexPort, onLoopback := strings.CutPrefix(listener, "0100007F:")
		if !onLoopback {
			l.t.Fatalf("%s is not on loopback", listener)
		}
		port, _ := strconv.ParseUint(hexPort, 16, 16)
		address := fmt.Sprint("127.0.0.1:", port)
		if strings.Contains(l.clusterFile("kubeconfig"), address+"\n") {
			apiServers++
			got := l.anonymousStatus("tcp", address, "https://api/version")
			if got != http.StatusUnauthorized {
				l.t.Errorf("the API server answers a stranger with %d", got)
			}
			continue
		}
		// Any other is a runtime's streaming server, which knows only the one-time tokens that it gave the kubelet.
		got := l.anonymousStatus("tcp", address, "http://runtime/exec/guessed")
		if got != http.StatusNotFound {
			l.t.Errorf("%s answers a stranger with %d", address, got)
		}
	}
	if apiServers != 1 {
		l.t.Errorf("found %d API servers among %v", apiServers, l.listeners())
	}

	sockets, err := filepath.EvalSymlinks(l.clusterPath("sockets"))
	l.must(err)
	got := l.anonymousStatus("unix", filepath.Join(sockets, "worker-1.sock"), "https://kubelet/pods")
	if got != http.StatusUnauthorized {
		l.t.Errorf("the kubelet answers a stranger with %d", got)
	}
	// etcd, the runtimes and the egress proxy are sockets in folders that only the owner can enter.
	for _, socket := range []string{l.clusterPath("etcd:0"), filepath.Join(sockets, "cri-worker-1.sock"), filepath.Join(sockets, "egress.sock")} {
		_, err := os.Stat(socket)
		l.must(err)
		if folder, err := os.Stat(filepath.Dir(socket)); err != nil || folder.Mode().Perm() != 0o700 {
			l.t.Errorf("%s is open to other users", socket)
		}
	}
}
