package shell

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
)

// runLines runs each command line before it reads the next.
func (s *shell) runLines(ctx context.Context, next source) error {
	return s.runSource(ctx, next, func() bool { return false })
}

// runText runs a script. If the shell has nothing to do after it, its last command takes the shell's place.
func (s *shell) runText(ctx context.Context, text string, final bool) error {
	text = strings.TrimLeft(text, " \t\n")
	end := len(text) - len(strings.TrimRight(text, " \t\n"))
	next := func(bool) (string, error) {
		line, rest, found := strings.Cut(text, "\n")
		text = rest
		if !found {
			return line, io.EOF
		}
		return line + "\n", nil
	}
	return s.runSource(ctx, next, func() bool { return final && len(text) <= end })
}

func (s *shell) runSource(ctx context.Context, next source, isLast func() bool) error {
	for {
		command := commandReader{next: next}
		list, err := command.parse()
		if err != nil {
			return err
		}
		if len(list) == 0 {
			s.p.Step(ctx) // Empty lines, too, may never end.
		}
		err = s.during(command.size*syntaxCost, func() error { return s.list(ctx, list, isLast()) })
		err = cmp.Or(err, ctx.Err())
		if err != nil || command.ended {
			return err
		}
	}
}

func (s *shell) runFile(ctx context.Context, name string) error {
	text, err := s.p.ReadFile(s.abs(name))
	if err != nil {
		return errors.New("can't open '" + name + "': " + reason(err))
	}
	return s.nested(len(text), func() error { return s.runText(ctx, string(text), false) })
}

func (s *shell) eval(ctx context.Context, args []string) (int, error) {
	text := strings.Join(args, " ")
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	err := s.nested(len(text), func() error { return s.runText(ctx, text, false) })
	return s.status, err
}

func (s *shell) source(ctx context.Context, args []string) (int, error) {
	if len(args) == 0 {
		return s.fail(2, ".: filename argument required"), nil
	}
	if len(args) > 1 {
		outer := s.args
		s.args = args[1:]
		defer func() { s.args = outer }()
	}
	err := s.during(costOf(args...), func() error { return s.runFile(ctx, args[0]) })
	if errors.Is(err, returnJump) {
		err = nil
	}
	return s.status, err
}
