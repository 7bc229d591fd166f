package shell

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"syscall"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// A builtin returns its status, and an error only to unwind.
type builtin func(ctx context.Context, args []string) (int, error)

// builtin returns nil if there is none of that name.
func (s *shell) builtin(name string) builtin {
	switch name {
	case ":", "true", "false":
		return func(context.Context, []string) (int, error) { return statusOf(name != "false"), nil }
	case "exit", "return":
		return func(_ context.Context, args []string) (int, error) { return s.exitOrReturn(name, args) }
	case "break", "continue":
		return func(_ context.Context, args []string) (int, error) { return s.breakOrContinue(name, args) }
	case "pwd":
		return func(context.Context, []string) (int, error) { return s.print(s.dir + "\n") }
	}
	return map[string]builtin{
		"echo": s.echo, "printf": s.printf, "read": s.read, "cd": s.cd, "test": s.test, "[": s.bracket,
		"export": s.export, "unset": s.unset, "local": s.local, "set": s.set, "shift": s.shift,
		"eval": s.eval, ".": s.source, "source": s.source, "exec": s.exec, "trap": s.trap, "wait": s.wait,
		"type": s.typeOf, "command": s.bypassFunctions,
	}[name]
}

// optionalNumber reads the one optional number of a builtin.
func optionalNumber(name string, args []string, otherwise int) (int, error) {
	if len(args) == 0 {
		return otherwise, nil
	}
	n, err := strconv.Atoi(args[0])
	if err != nil || n < 0 {
		return 2, errors.New(name + ": Illegal number: " + args[0])
	}
	return n, nil
}

func (s *shell) exitOrReturn(name string, args []string) (int, error) {
	status, err := optionalNumber(name, args, s.status)
	status %= 256
	if name == "return" {
		return status, cmp.Or(err, error(returnJump))
	}
	return status, cmp.Or(err, error(proc.Exit(status)))
}

func (s *shell) breakOrContinue(name string, args []string) (int, error) {
	loops, err := optionalNumber(name, args, 1)
	if err != nil || s.loops == 0 {
		return 0, err
	}
	return 0, jump{name, min(loops, s.loops)}
}

func (s *shell) shift(_ context.Context, args []string) (int, error) {
	n, err := optionalNumber("shift", args, 1)
	if err != nil || n > len(s.args) {
		return 1, err
	}
	s.args = s.args[n:]
	return 0, nil
}

func (s *shell) cd(_ context.Context, args []string) (int, error) {
	if len(args) > 0 && slices.Contains([]string{"--", "-L", "-P"}, args[0]) {
		args = args[1:]
	}
	name := s.vars["HOME"].value
	back := len(args) > 0 && args[0] == "-"
	if back {
		name = s.vars["OLDPWD"].value
	} else if len(args) > 0 {
		name = args[0]
	}
	dir := s.abs(name)
	info, err := s.p.Stat(dir)
	if err == nil && !info.Mode.IsDir() {
		err = syscall.ENOTDIR
	} else if err == nil && !s.permitted(info, mayExecute) {
		err = syscall.EACCES
	}
	if err != nil {
		return s.fail(2, "cd: can't cd to "+name+": "+reason(err)), nil
	}
	oldErr := s.store("OLDPWD", exportedVariable(s.dir))
	newErr := s.store("PWD", exportedVariable(dir))
	err = cmp.Or(oldErr, newErr)
	s.dir = dir
	if back && err == nil {
		return s.print(dir + "\n")
	}
	return 0, err
}

func (s *shell) typeOf(_ context.Context, names []string) (int, error) {
	status := 0
	for _, name := range names {
		_, description := s.describe(name)
		line := name + " is " + description + "\n"
		if description == "" {
			line = name + ": not found\n"
			status = 127
		}
		failure, err := s.print(line)
		if failure != 0 {
			return failure, err
		}
	}
	return status, nil
}

// describe returns what command -v and type say of a name, or nothing.
func (s *shell) describe(name string) (short, long string) {
	command, err := s.find([]string{name})
	switch {
	case s.functions[name] != nil:
		return name, "a function"
	case s.builtin(name) != nil:
		return name, "a shell builtin"
	case err == nil:
		return command.Path, command.Path
	}
	return "", ""
}

func (s *shell) bypassFunctions(ctx context.Context, args []string) (int, error) {
	var short, long bool
	args, err := parseOptions(args, []option{{"v", "", &short}, {"V", "", &long}})
	switch {
	case err != nil:
		return s.fail(2, "command: "+err.Error()), nil
	case len(args) == 0:
		return 0, nil
	case long:
		return s.typeOf(ctx, args)
	case short:
		if found, _ := s.describe(args[0]); found != "" {
			return s.print(found + "\n")
		}
		return 127, nil
	}
	err = s.nested(0, func() error { return s.builtinOrProgram(ctx, args, false) })
	return s.status, err
}
