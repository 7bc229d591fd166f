package box

import (
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/podschool/podschool/cluster/embedded/internal/rootfs"
	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	// stepCost makes a busy loop show as one core, and run 10,000 turns a second.
	stepCost = 100 * time.Microsecond
	maxOpen  = 1024
)

// A system is the proc.System of one process.
type system struct {
	*rootfs.FS
	*Box
	*Table
	process *Process
	life    context.Context
	streams proc.Command
	steps   atomic.Int64
	said    sync.Map
}

func (s *system) Identity() proc.Identity { return s.User }

func (s *system) Signal(pid int, signal proc.Signal) error { return s.signal(s.User, pid, signal) }

func (s *system) Start(command proc.Command) (proc.Child, error) {
	// A killed program's goroutines run on until they notice.
	s.Compute(s.life, startCost)
	if s.life.Err() != nil {
		return proc.Child{}, syscall.EINTR
	}
	child, err := s.start(command, s.process)
	if err != nil {
		return proc.Child{}, err
	}
	return proc.Child{PID: child.pid, Wait: child.Wait}, nil
}

func (s *system) Step(ctx context.Context) {
	if s.steps.Add(1)%int64(slice/stepCost) == 0 {
		s.Compute(ctx, slice)
	}
}

func (s *system) Pipe() (io.ReadCloser, io.WriteCloser, error) {
	p := NewPipe()
	// It lasts as long as the container, since a child may outlive the process that made its pipes.
	release, err := s.hold(s.Box.life, p.closeBoth)
	if err != nil {
		return nil, nil, err
	}
	p.onDone = release
	return p.Reader(), p.Writer(), nil
}

// hold counts something as open, and closes it when ctx ends, unless it is released before.
func (b *Box) hold(ctx context.Context, closeIt func() error) (release func(), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.open == maxOpen {
		_ = closeIt() // Nobody has used it yet.
		return nil, syscall.EMFILE
	}
	b.open++
	uncount := sync.OnceFunc(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.open--
	})
	stop := context.AfterFunc(ctx, func() {
		_ = closeIt() // Nobody is left to tell.
		uncount()
	})
	return func() {
		stop()
		uncount()
	}, nil
}

// admit tells the learner, once, of something that this cluster cannot do.
func (s *system) admit(lack string) {
	if _, said := s.said.LoadOrStore(lack, true); !said {
		fmt.Fprintf(s.streams.Stderr, "podschool: the embedded cluster has %s; for that, start the lab with --cluster kind\n", lack)
	}
}
