package seats

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	// ClassAddress is where a seat reaches the class server.
	ClassAddress = "class:7443"
	// DeniedPort is the gateway's, at the same address. It listens, and the seats' NetworkPolicy denies it.
	DeniedPort = "2222"
	// NotIsolatedCode is the probe's exit code for ErrNotIsolated.
	NotIsolatedCode = 10

	// policyDelay is how long a network plugin may take to learn of a new pod.
	policyDelay  = 15 * time.Second
	probeTimeout = time.Second
)

// ErrNotIsolated means that a pod with a seat's labels made a connection that its NetworkPolicy denies.
var ErrNotIsolated = errors.New("the seats' NetworkPolicy is not enforced")

// ProbeNetwork first makes a connection that is allowed, since a failure of the other would otherwise show nothing.
func ProbeNetwork(ctx context.Context, allowed, deniedPort string) error {
	dialer := net.Dialer{Timeout: probeTimeout}
	var host string
	reaching, cancel := await.Within(ctx, policyDelay)
	defer cancel()
	err := await.Success(reaching, func() error {
		conn, err := new(net.Dialer).DialContext(reaching, "tcp", allowed)
		if err != nil {
			return err
		}
		host = conn.RemoteAddr().(*net.TCPAddr).IP.String()
		return conn.Close()
	})
	if err != nil {
		return fmt.Errorf("a seat does not reach the class server: %w", err)
	}
	trying, cancel := await.Within(ctx, policyDelay)
	defer cancel()
	err = await.Success(trying, func() error {
		conn, err := dialer.Dial("tcp", net.JoinHostPort(host, deniedPort))
		if err != nil {
			return nil
		}
		conn.Close()
		return ErrNotIsolated
	})
	if err != nil {
		return ErrNotIsolated
	}
	return nil
}
