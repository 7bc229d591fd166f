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
	keyboard keyboard
	attached sync.Map // of *client
}

// A client is one kubectl attach.
type client struct {
	streams map[api.LogStreamType]io.Writer
	leave   context.CancelFunc
}

func newConsole(life context.Context, logPath string, config *api.ContainerConfig) *console {
	return &console{config: config, log: newLogFile(life, logPath)}
}

func (c *console) start(b *box.Box, command proc.Command) (main *box.Process, err error) {
	command.Stdout, command.Stderr = consoleStream{c, api.Stdout}, consoleStream{c, api.Stderr}
	main, c.keyboard, err = startWithKeyboard(b, command, c.config.Stdin, c.config.Tty)
	return main, err
}

func (c *console) close() {
	c.log.close()
	c.keyboard.unplug()
}

type consoleStream struct {
	*console
	name api.LogStreamType
}

func (s consoleStream) Write(text []byte) (int, error) {
	for key := range s.attached.Range {
		if c := key.(*client); c.streams[s.name] != nil {
			if _, err := c.streams[s.name].Write(text); err != nil {
				c.leave()
			}
		}
	}
	return len(text), s.log.write(s.name, text)
}

// attach returns when the client has gone, or the container.
func (c *console) attach(ctx context.Context, exited <-chan struct{}, stdin io.Reader, stdout, stderr io.Writer) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	me := &client{map[api.LogStreamType]io.Writer{api.Stdout: stdout, api.Stderr: stderr}, leave}
	c.attached.Store(me, true)
	defer c.attached.Delete(me)
	if stdin != nil && c.config.Stdin {
		go func() {
			_, _ = io.Copy(c.keyboard, stdin) // Any end of it means that no more will be typed.
			// As in containerd, only such a container sees the end of its input.
			if c.config.StdinOnce && !c.config.Tty {
				c.keyboard.end()
			} else {
				leave()
			}
		}()
	}
	select {
	case <-ctx.Done():
	case <-exited:
	}
}

// A keyboard is the other end of a process's stdin. The zero value is none.
type keyboard struct {
	io.Writer
	end   func() // of the input: EOF on a pipe, a hang-up on a terminal
	stdin io.Closer
}

// unplug frees a writer that waits for the process to read.
func (k keyboard) unplug() {
	if k.stdin != nil {
		k.stdin.Close()
	}
}

func startWithKeyboard(b *box.Box, command proc.Command, stdin, terminal bool) (process *box.Process, k keyboard, err error) {
	switch {
	case terminal:
		// Nothing is typed before this function has returned, so process is set by then.
		t := box.NewTerminal(command.Stdout, func(signal proc.Signal) { process.SignalSession(signal) })
		command.Stdin, command.Stdout, command.Stderr = t.Stdin(), t, t
		k = keyboard{t.Keyboard(), func() { process.SignalSession(proc.SIGHUP) }, t.Stdin()}
	case stdin:
		pipe := box.NewPipe()
		command.Stdin = pipe.Reader()
		k = keyboard{pipe.Writer(), func() { pipe.Writer().Close() }, pipe.Reader()}
	}
	process, err = b.Start(command)
	return process, k, err
}
