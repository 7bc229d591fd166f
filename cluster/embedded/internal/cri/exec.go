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
		return r.runNetworkAction(ctx, c, action, timeout)
	}
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	var stdout, stderr limitedBuffer
	code, err := c.exec(ctx, request.Cmd, nil, &stdout, &stderr, false)
	if ctx.Err() != nil {
		return nil, status.Errorf(codes.DeadlineExceeded, "timeout %s exceeded", timeout)
	}
	return &api.ExecSyncResponse{Stdout: stdout.bytes(), Stderr: stderr.bytes(), ExitCode: int32(code)}, err
}

// runNetworkAction dials from the node, as the kubelet would, and reports a failure as an exit code.
func (r *Runtime) runNetworkAction(ctx context.Context, c *container, action probes.Action, timeout time.Duration) (*api.ExecSyncResponse, error) {
	fromNode := func(ctx context.Context, _, address string) (net.Conn, error) {
		return r.Host.DialAddress(ctx, address)
	}
	failure := action.Run(ctx, fromNode, c.sandbox.host.IP.String(), timeout)
	if errors.As(failure, new(probes.PortError)) {
		return nil, failure
	}
	if failure != nil {
		return &api.ExecSyncResponse{ExitCode: 1, Stdout: []byte(failure.Error())}, nil
	}
	return &api.ExecSyncResponse{}, nil
}

func (c *container) exec(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, terminal bool) (int, error) {
	if len(args) == 0 {
		return 0, errors.New("no command given")
	}
	command, err := c.command(args, terminal)
	if err != nil {
		return 0, fmt.Errorf("unable to start container process: %w", err)
	}
	command.Stdout = toClient(stdout)
	command.Stderr = toClient(stderr)
	process, input, err := startWithStdin(c.box, command, stdin != nil, terminal)
	if err != nil {
		return 0, fmt.Errorf("unable to start container process: %w", err)
	}
	defer input.close()
	if stdin != nil {
		// A killed WebSocket client does not cancel ctx. Its stdin ends, or a write fails.
		go func() {
			_, _ = io.Copy(input, stdin) // Any end of it means that no more will be typed.
			input.end()
		}()
	}
	stop := context.AfterFunc(ctx, func() { process.Signal(proc.SIGKILL) })
	defer stop()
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

// A limitedBuffer keeps the start of what several processes write.
type limitedBuffer struct {
	mu   sync.Mutex
	data []byte
}

func (c *limitedBuffer) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	n := min(len(p), maxProbeOutput-len(c.data))
	c.data = append(c.data, p[:n]...)
	return len(p), nil
}

func (c *limitedBuffer) bytes() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.data
}
