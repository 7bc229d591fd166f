package cri

import (
	"context"
	"io"
	"sync"

	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"github.com/podschool/podschool/cluster/embedded/internal/box"
	"github.com/podschool/podschool/internal/labapp/proc"
)

// A console is the streams of a container's main process: the log, and whoever is attached.
type console struct {
	config   *api.ContainerConfig
	log      *logFile
	input    stdinWriter
	attached sync.Map // of *client
}

// A client is one kubectl attach.
type attachedClient struct {
	streams map[api.LogStreamType]io.Writer
	detach  context.CancelFunc
}

func newConsole(ctx context.Context, logPath string, config *api.ContainerConfig) *console {
	return &console{config: config, log: newLogFile(ctx, logPath)}
}

func (c *console) start(b *box.Box, command proc.Command) (*box.Process, error) {
	command.Stdout = consoleStream{c, api.Stdout}
	command.Stderr = consoleStream{c, api.Stderr}
	main, input, err := startWithStdin(b, command, c.config.Stdin, c.config.Tty)
	c.input = input
	return main, err
}

func (c *console) close() {
	c.log.close()
	c.input.close()
}

type consoleStream struct {
	*console
	name api.LogStreamType
}

func (s consoleStream) Write(text []byte) (int, error) {
	for key := range s.attached.Range {
		c := key.(*attachedClient)
		stream := c.streams[s.name]
		if stream == nil {
			continue
		}
		if _, err := stream.Write(text); err != nil {
			c.detach()
		}
	}
	return len(text), s.log.write(s.name, text)
}

// attach returns when the client has gone, or the container.
func (c *console) attach(ctx context.Context, exited <-chan struct{}, stdin io.Reader, stdout, stderr io.Writer) {
	ctx, detach := context.WithCancel(ctx)
	defer detach()
	self := &attachedClient{map[api.LogStreamType]io.Writer{api.Stdout: stdout, api.Stderr: stderr}, detach}
	c.attached.Store(self, true)
	defer c.attached.Delete(self)
	if stdin != nil && c.config.Stdin {
		go func() {
			_, _ = io.Copy(c.input, stdin) // Any end of it means that no more will be typed.
			// As in containerd, only such a container sees the end of its input.
			if c.config.StdinOnce && !c.config.Tty {
				c.input.end()
			} else {
				detach()
			}
		}()
	}
	select {
	case <-ctx.Done():
	case <-exited:
	}
}

// A stdinWriter is the other end of a process's stdin. The zero value is for a process that has none.
type stdinWriter struct {
	io.Writer
	end   func() // ends the input: EOF on a pipe, a hang-up on a terminal
	stdin io.Closer
}

// close unblocks a writer that waits for the process to read.
func (w stdinWriter) close() {
	if w.stdin != nil {
		w.stdin.Close()
	}
}

func startWithStdin(b *box.Box, command proc.Command, stdin, terminal bool) (*box.Process, stdinWriter, error) {
	var process *box.Process
	var input stdinWriter
	switch {
	case terminal:
		// Nothing is typed before this function has returned, so process is set by then.
		t := box.NewTerminal(command.Stdout, func(signal proc.Signal) { process.SignalSession(signal) })
		command.Stdin = t.Stdin()
		command.Stdout = t
		command.Stderr = t
		input = stdinWriter{Writer: t.Keyboard(), end: func() { process.SignalSession(proc.SIGHUP) }, stdin: t.Stdin()}
	case stdin:
		pipe := box.NewPipe()
		command.Stdin = pipe.Reader()
		input = stdinWriter{Writer: pipe.Writer(), end: func() { pipe.Writer().Close() }, stdin: pipe.Reader()}
	}
	var err error
	process, err = b.Start(command)
	return process, input, err
}
