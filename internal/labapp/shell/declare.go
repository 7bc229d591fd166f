package shell

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (s *shell) export(_ context.Context, args []string) (int, error) {
	if len(args) == 0 || args[0] == "-p" {
		return s.print(s.declarations("export ", func(v variable) bool { return v.exported }))
	}
	return s.declare("export", args, func(name string) error {
		v := s.vars[name]
		v.exported = true
		return s.store(name, v)
	})
}

func (s *shell) local(_ context.Context, args []string) (int, error) {
	if s.locals == nil {
		return 2, errors.New("local: not in a function")
	}
	return s.declare("local", args, func(name string) error { return s.hide(s.locals, name) })
}

// declare marks each name or name=value, and then assigns to it.
func (s *shell) declare(builtin string, args []string, mark func(name string) error) (int, error) {
	for _, arg := range args {
		name, value, hasValue := strings.Cut(arg, "=")
		if !syntax.ValidName(name) {
			return 2, errors.New(builtin + ": " + name + ": bad variable name")
		}
		err := mark(name)
		if err == nil && hasValue {
			err = s.assign(name, value)
		}
		if err != nil {
			return 2, err
		}
	}
	return 0, nil
}

func (s *shell) unset(_ context.Context, args []string) (int, error) {
	var functions bool
	names, err := parseOptions(args, []option{{"f", "", &functions}, {"v", "", new(bool)}})
	for _, name := range names {
		if functions {
			s.used -= functionCost(s.functions[name])
			delete(s.functions, name)
		} else {
			err = cmp.Or(err, s.store(name, variable{}))
		}
	}
	return 0, err
}
