package cri

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"syscall"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"github.com/podschool/podschool/cluster/embedded/internal/probes"
	"github.com/podschool/podschool/internal/labapp/proc"
)

// maxProbeOutput is above what the kubelet keeps of a probe's output.
const maxProbeOutput = 16 << 10

// ExecSync runs probes and hooks.
func (r *Runtime) ExecSync(ctx context.Context, request *api.ExecSyncRequest) (*api.ExecSyncResponse, error) {
	c, err := r.running(request.ContainerId)
	if err != nil {
		return nil, err
	}
	timeout := time.Duration(request.Timeout) * time.Second
	if action, ok := probes.Parse(request.Cmd); ok {
		fromNode := func(ctx context.Context, _, address string) (net.Conn, error) {
			return r.Host.DialAddress(ctx, address)
		}
		if failure := action.Run(ctx, fromNode, c.sandbox.host.IP.String(), timeout); errors.As(failure, new(probes.Unrunnable)) {
			return nil, failure
		} else if failure != nil {
			return &api.ExecSyncResponse{ExitCode: 1, Stdout: []byte(failure.Error())}, nil
		}
		return &api.ExecSyncResponse{}, nil
	}
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	var stdout, stderr capture
	code, err := c.exec(ctx, request.Cmd, nil, &stdout, &stderr, false)
	if ctx.Err() != nil {
		return nil, status.Errorf(codes.DeadlineExceeded, "timeout %s exceeded", timeout)
	}
	return &api.ExecSyncResponse{Stdout: stdout.bytes(), Stderr: stderr.bytes(), ExitCode: int32(code)}, err
}

func (c *container) exec(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, terminal bool) (int, error) {
	if len(args) == 0 {
		return 0, errors.New("no command given")
	}
	command, err := c.command(args, terminal)
	if err != nil {
		return 0, fmt.Errorf("unable to start container process: %w", err)
	}
	command.Stdout, command.Stderr = toClient(stdout), toClient(stderr)
	process, keyboard, err := startWithKeyboard(c.box, command, stdin != nil, terminal)
	if err != nil {
		return 0, fmt.Errorf("unable to start container process: %w", err)
	}
	defer keyboard.unplug()
	if stdin != nil {
		// A killed WebSocket client does not cancel ctx. Its stdin ends, or a write fails.
		go func() {
			_, _ = io.Copy(keyboard, stdin) // Any end of it means that no more will be typed.
			keyboard.end()
		}()
	}
	defer context.AfterFunc(ctx, func() { process.Signal(proc.SIGKILL) })()
	return process.Wait(), nil
}

// A clientStream fails as a pipe does, which ends a program quietly.
type clientStream struct{ io.Writer }

func toClient(stream io.Writer) io.Writer {
	if stream == nil {
		return io.Discard
	}
	return clientStream{stream}
}

func (s clientStream) Write(p []byte) (int, error) {
	if n, err := s.Writer.Write(p); err != nil {
		return n, syscall.EPIPE
	}
	return len(p), nil
}

// A capture keeps the start of what several processes write.
type capture struct {
	mu   sync.Mutex
	kept []byte
}

func (c *capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept = append(c.kept, p[:min(len(p), maxProbeOutput-len(c.kept))]...)
	return len(p), nil
}

func (c *capture) bytes() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept
}
