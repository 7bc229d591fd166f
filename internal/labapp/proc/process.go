package proc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// A Process is one run of a program. Its streams are never nil.
type Process struct {
	Command
	System
	PID      int
	Terminal bool // stdin is one

	mu     sync.Mutex
	caught map[Signal]chan<- Signal
}

// A Program ends with nil, an Exit, or an error that is printed and gives the code 1.
// Its context ends when it is killed, and nothing waits for it then.
type Program func(context.Context, *Process) error

// Exit ends a program with a code, and prints nothing.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// Killed is the exit code of a process that a signal ended.
func Killed(signal Signal) int { return 128 + int(signal) }

// Run returns the program's exit code. The end of ctx is SIGKILL.
func (p *Process) Run(ctx context.Context, program Program, signals <-chan Signal) int {
	life, end := context.WithCancel(ctx)
	defer end()
	exited := make(chan int, 1)
	go func() { exited <- p.call(life, program) }()
	for {
		select {
		case code := <-exited:
			if ctx.Err() == nil {
				return code
			}
			return Killed(SIGKILL)
		case <-ctx.Done():
			return Killed(SIGKILL)
		case signal := <-signals:
			// Linux gives PID 1 only the signals that it asks for.
			caught := p.deliver(signal)
			if !caught && p.PID != 1 {
				return Killed(signal)
			}
		}
	}
}

func (p *Process) call(ctx context.Context, program Program) (code int) {
	defer func() {
		// On the embedded cluster, a panic would end every pod.
		if problem := recover(); problem != nil {
			fmt.Fprintf(p.Stderr, "%s: panic: %v\n", p.Name(), problem)
			code = 2
		}
	}()
	err := program(ctx, p)
	if exit, ok := errors.AsType[Exit](err); ok || err == nil {
		return int(exit)
	}
	if errors.Is(err, syscall.EPIPE) {
		return Killed(SIGPIPE)
	}
	if ctx.Err() == nil {
		fmt.Fprintf(p.Stderr, "%s: %v\n", p.Name(), err)
	}
	return 1
}

// Catch sends signals to a channel that has room for them. A nil channel restores the default.
func (p *Process) Catch(to chan<- Signal, signals ...Signal) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.caught == nil {
		p.caught = map[Signal]chan<- Signal{}
	}
	for _, signal := range signals {
		p.caught[signal] = to
	}
}

func (p *Process) deliver(signal Signal) (caught bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case p.caught[signal] <- signal:
	default:
	}
	return p.caught[signal] != nil
}

// Terminated catches SIGTERM and SIGINT, and returns a context that they end.
func (p *Process) Terminated(ctx context.Context) context.Context {
	signals := make(chan Signal, 1)
	p.Catch(signals, SIGTERM, SIGINT)
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		select {
		case <-signals:
		case <-ctx.Done():
		}
	}()
	return ctx
}

// Name is what the program was called as.
func (p *Process) Name() string { return path.Base(p.Args[0]) }

// Getenv returns "" for a variable that is not set.
func (c Command) Getenv(name string) string {
	for _, entry := range slices.Backward(c.Env) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// Abs puts a relative path under the working folder.
func (c Command) Abs(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(c.Dir, name)
}

// LookPath finds the file that c.Args[0] names, as a shell or a container runtime does.
func (c Command) LookPath(files Files) (string, error) {
	if name := c.Args[0]; strings.Contains(name, "/") {
		_, err := files.Stat(c.Abs(name))
		return c.Abs(name), err
	}
	for dir := range strings.SplitSeq(c.Getenv("PATH"), ":") {
		file := c.Abs(path.Join(dir, c.Args[0]))
		if info, err := files.Stat(file); err == nil && info.Mode.IsRegular() && info.Mode&0o111 != 0 {
			return file, nil
		}
	}
	return "", syscall.ENOENT
}

// MaxRead bounds what a program keeps of a file or a stream, since on the embedded cluster it is real memory.
const MaxRead = 4 << 20

// ReadAll reads up to MaxRead bytes, and fails on more.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxRead+1))
	if len(data) > MaxRead {
		return nil, syscall.ENOMEM
	}
	return data, err
}

// ReadFile reads a whole file, of up to MaxRead bytes.
func (p *Process) ReadFile(name string) ([]byte, error) {
	file, err := p.OpenFile(p.Abs(name), os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}

// WriteFile makes or replaces a file.
func (p *Process) WriteFile(name string, data []byte) error {
	file, err := p.OpenFile(p.Abs(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
