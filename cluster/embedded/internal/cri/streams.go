package cri

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
	"k8s.io/cri-streaming/pkg/streaming/remotecommand"
	utilexec "k8s.io/utils/exec"

	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/cluster/embedded/internal/probes"
	"github.com/podschool/podschool/internal/labapp"
)

var errNoAttach = errors.New("the embedded cluster cannot attach to a container; use kubectl logs, or start the lab with --cluster kind")

func (r *Runtime) Exec(_ context.Context, request *api.ExecRequest) (*api.ExecResponse, error) {
	return r.streams.GetExec(request)
}

func (r *Runtime) PortForward(_ context.Context, request *api.PortForwardRequest) (*api.PortForwardResponse, error) {
	return r.streams.GetPortForward(request)
}

func (r *Runtime) Attach(context.Context, *api.AttachRequest) (*api.AttachResponse, error) {
	return nil, errNoAttach
}

// ExecSync runs probes and hooks.
func (r *Runtime) ExecSync(ctx context.Context, request *api.ExecSyncRequest) (*api.ExecSyncResponse, error) {
	c, err := r.running(request.ContainerId)
	if err != nil {
		return nil, err
	}
	timeout := time.Duration(request.Timeout) * time.Second
	if action, ok := probes.Parse(request.Cmd); ok {
		fromNode := func(ctx context.Context, _, address string) (net.Conn, error) {
			return r.node.Dial(ctx, podnet.Resolver{}, address)
		}
		if failure := action.Run(ctx, fromNode, c.sandbox.host.IP.String(), timeout); failure != nil {
			return &api.ExecSyncResponse{ExitCode: 1, Stdout: []byte(failure.Error())}, nil
		}
		return &api.ExecSyncResponse{}, nil
	}
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	var stdout, stderr bytes.Buffer
	code, err := c.exec(ctx, request.Cmd, &stdout, &stderr)
	if ctx.Err() != nil {
		return nil, status.Errorf(codes.DeadlineExceeded, "timeout %s exceeded", timeout)
	}
	return &api.ExecSyncResponse{Stdout: stdout.Bytes(), Stderr: stderr.Bytes(), ExitCode: int32(code)}, err
}

func (c *container) exec(ctx context.Context, args []string, stdout, stderr io.Writer) (int, error) {
	if len(args) == 0 {
		return 0, errors.New("no command given")
	}
	if err := checkProgram(args); err != nil {
		return 0, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	code := labapp.Run(ctx, c.process(args, stdout, stderr))
	if ctx.Err() != nil {
		return exitKilled, nil
	}
	return code, nil
}

// streams is the runtime as the streaming server sees it.
type streams struct{ runtime *Runtime }

func (s streams) Exec(ctx context.Context, id string, args []string, _ io.Reader, stdout, stderr io.WriteCloser, _ bool, _ <-chan remotecommand.TerminalSize) error {
	c, err := s.runtime.running(id)
	if err != nil {
		return err
	}
	// A terminal has one stream for both.
	code, err := c.exec(ctx, args, cmp.Or[io.Writer](stdout, io.Discard), cmp.Or[io.Writer](stderr, stdout, io.Discard))
	if code != 0 {
		// The server finds the code by a type assertion, so this must not be wrapped.
		return utilexec.CodeExitError{Err: fmt.Errorf("exit code %d", code), Code: code}
	}
	return err
}

func (streams) Attach(context.Context, string, io.Reader, io.WriteCloser, io.WriteCloser, bool, <-chan remotecommand.TerminalSize) error {
	return errNoAttach
}

func (s streams) PortForward(ctx context.Context, id string, port int32, stream io.ReadWriteCloser) error {
	pod, err := find(s.runtime, s.runtime.sandboxes, id)
	if err != nil {
		return err
	}
	conn, err := pod.Dial(ctx, fmt.Sprintf("localhost:%d", port))
	if err != nil {
		return err
	}
	defer conn.Close()
	podnet.Splice(stream, conn)
	return nil
}
