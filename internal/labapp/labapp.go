// Package labapp is the course app: every program that runs in a lab's pods.
//
// It touches the world only through a Process, so the same code is a Linux
// process on kind and a goroutine on the embedded cluster. It imports only the
// standard library, so that Source compiles anywhere with no network.
package labapp

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"path"
	"slices"
	"strings"
)

// Network is a pod's view of the network.
type Network interface {
	Listen(address string) (net.Listener, error)
	Dial(ctx context.Context, address string) (net.Conn, error)
}

// A Process is one run of a program.
type Process struct {
	Args           []string
	Env            []string
	Hostname       string
	Stdout, Stderr io.Writer
	Network        Network
	// Terminated closes on SIGTERM. The end of Run's context is SIGKILL.
	Terminated <-chan struct{}
}

var programs = map[string]func(context.Context, Process) error{
	"web":      web,
	"traffic":  traffic,
	"sample":   sample,
	"wget":     wget,
	"sleep":    sleep,
	"env":      env,
	"hostname": hostname,
}

// Programs lists what every image has in /bin.
func Programs() []string { return slices.Sorted(maps.Keys(programs)) }

// Has reports whether a command names a program of the images.
func Has(command string) bool {
	return programs[strings.TrimPrefix(command, "/bin/")] != nil
}

// Run runs the program that p.Args[0] names, and returns its exit code.
func Run(ctx context.Context, p Process) int {
	name := path.Base(p.Args[0])
	program, ok := programs[name]
	if !ok {
		fmt.Fprintf(p.Stderr, "%s: not found\n", name)
		return 127
	}
	if err := program(ctx, p); err != nil {
		fmt.Fprintf(p.Stderr, "%s: %v\n", name, err)
		return 1
	}
	return 0
}

func (p Process) getenv(name string) string {
	for _, entry := range slices.Backward(p.Env) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}
