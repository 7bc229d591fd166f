package shell

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"syscall"

	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// fork copies the shell. The copy must be given to runSubshell, or its files released.
func (s *shell) fork() *shell {
	child := *s
	child.vars = maps.Clone(s.vars)
	child.functions = maps.Clone(s.functions)
	child.locals = maps.Clone(s.locals)
	child.files = s.files.clone()
	child.traps = map[proc.Signal]string{}
	child.isSubshell = true
	child.signals = nil
	child.jobs = nil
	return &child
}

// runSubshell returns the exit code of a forked shell. It fails only if there are too many.
func (s *shell) runSubshell(ctx context.Context, list ...*syntax.Stmt) (status int, err error) {
	defer s.subshells.Add(-1)
	running := s.subshells.Add(1)
	if running > maxSubshells {
		s.files.release()
		return 2, errSubshells
	}
	err = recovered(func() error {
		status = s.finish(ctx, s.list(ctx, list, false))
		return nil
	})
	return status, err
}

func (s *shell) parenthesized(ctx context.Context, list []*syntax.Stmt) error {
	status, err := s.fork().runSubshell(ctx, list...)
	s.status = status
	return err
}

func isPipe(c *syntax.BinaryCmd) bool { return c.Op == syntax.Pipe || c.Op == syntax.PipeAll }

// pipeline runs a | b. A longer pipeline is a tree of these.
func (s *shell) pipeline(ctx context.Context, c *syntax.BinaryCmd) error {
	if c.Op != syntax.Pipe {
		return unsupported(c.Op.String())
	}
	from, to, err := s.pipe()
	if err != nil {
		return err
	}
	left := s.fork()
	right := s.fork()
	left.files.put(1, to)
	right.files.put(0, from)
	waitForLeft := left.startSubshell(ctx, c.X)
	status, err := right.runSubshell(ctx, c.Y)
	leftStatus, leftErr := waitForLeft()
	s.status = status
	if s.pipefail && status == 0 {
		s.status = leftStatus
	}
	return cmp.Or(err, leftErr)
}

func (s *shell) startSubshell(ctx context.Context, list ...*syntax.Stmt) (wait func() (int, error)) {
	var (
		running sync.WaitGroup
		status  int
		err     error
	)
	running.Go(func() { status, err = s.runSubshell(ctx, list...) })
	return func() (int, error) {
		running.Wait()
		return status, err
	}
}

// substitute returns the output of $(...).
func (s *shell) substitute(ctx context.Context, list []*syntax.Stmt) (string, error) {
	from, to, err := s.pipe()
	if err != nil {
		return "", err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	child := s.fork()
	child.files.put(1, to)
	child.conditions = 0
	wait := child.startSubshell(ctx, list...)
	output, readErr := proc.ReadAll(from.reader)
	from.release()
	if errors.Is(readErr, syscall.ENOMEM) {
		readErr = errMemory
		stop()
	}
	s.substituted, err = wait()
	text := strings.ReplaceAll(string(output), "\x00", "")
	return strings.TrimRight(text, "\n"), cmp.Or(readErr, err, ctx.Err())
}
