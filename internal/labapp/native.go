package labapp

import (
	"context"
	"embed"
	"net"
	"os"
	"os/signal"
	"syscall"
)

// Source is this package's code, from which a podschool that was installed alone builds the app.
//
//go:embed *.go
var Source embed.FS

// Main runs the app as a real process.
func Main() {
	terminated, _ := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	name, _ := os.Hostname()
	os.Exit(Run(context.Background(), Process{
		Args: os.Args, Env: os.Environ(), Hostname: name,
		Stdout: os.Stdout, Stderr: os.Stderr,
		Network: kernelNetwork{}, Terminated: terminated.Done(),
	}))
}

type kernelNetwork struct{}

func (kernelNetwork) Listen(address string) (net.Listener, error) { return net.Listen("tcp", address) }

func (kernelNetwork) Dial(ctx context.Context, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}
