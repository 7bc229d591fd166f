package shell

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

func (s *shell) bracket(ctx context.Context, args []string) (int, error) {
	if len(args) == 0 || args[len(args)-1] != "]" {
		return s.fail(2, "missing ]"), nil
	}
	return s.test(ctx, args[:len(args)-1])
}

func (s *shell) test(_ context.Context, args []string) (int, error) {
	if len(args) > maxNesting {
		return 2, errNesting
	}
	holds, err := s.evaluate(args)
	if err != nil {
		return s.fail(2, err.Error()), nil
	}
	return statusOf(holds), nil
}

// evaluate goes by the number of arguments first, as POSIX does, so that an operand may look like an operator.
func (s *shell) evaluate(args []string) (bool, error) {
	switch n := len(args); {
	case n <= 1:
		return n == 1 && args[0] != "", nil
	case n == 3 && isComparison(args[1]):
		return compare(args[0], args[1], args[2])
	case n == 2 && len(args[0]) == 2 && args[0][0] == '-':
		return s.unary(args[0], args[1])
	}
	for _, connective := range []string{"-o", "-a"} {
		if i := indexOutsideParentheses(args, connective); i > 0 {
			left, leftErr := s.evaluate(args[:i])
			right, rightErr := s.evaluate(args[i+1:])
			err := cmp.Or(leftErr, rightErr)
			if connective == "-o" {
				return left || right, err
			}
			return left && right, err
		}
	}
	switch last := args[len(args)-1]; {
	case args[0] == "!":
		holds, err := s.evaluate(args[1:])
		return !holds, err
	case args[0] == "(" && last == ")":
		return s.evaluate(args[1 : len(args)-1])
	case isComparison(last):
		return false, errors.New(last + ": argument expected")
	}
	return false, errors.New(args[1] + ": unknown operand")
}

func indexOutsideParentheses(args []string, connective string) int {
	depth := 0
	for i, arg := range args[:len(args)-1] {
		switch {
		case i > 0 && isComparison(args[i-1]), isComparison(args[i+1]): // It is an operand.
		case arg == "(":
			depth++
		case arg == ")":
			depth--
		case arg == connective && depth == 0:
			return i
		}
	}
	return -1
}

func isComparison(operator string) bool {
	return slices.Contains([]string{"=", "==", "!=", "<", ">", "-eq", "-ne", "-lt", "-le", "-gt", "-ge"}, operator)
}

func compare(left, operator, right string) (bool, error) {
	order := strings.Compare(left, right)
	if operator[0] == '-' {
		a, leftErr := integer(left)
		b, rightErr := integer(right)
		if err := cmp.Or(leftErr, rightErr); err != nil {
			return false, err
		}
		order = cmp.Compare(a, b)
	}
	switch operator {
	case "!=", "-ne":
		return order != 0, nil
	case "<", "-lt":
		return order < 0, nil
	case ">", "-gt":
		return order > 0, nil
	case "-le":
		return order <= 0, nil
	case "-ge":
		return order >= 0, nil
	}
	return order == 0, nil
}

func integer(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, errors.New(text + ": bad number")
	}
	return n, nil
}

func (s *shell) unary(operator, operand string) (bool, error) {
	stat := s.p.Stat
	switch operator {
	case "-z", "-n":
		return (operand == "") == (operator == "-z"), nil
	case "-t":
		descriptor, err := parseDescriptor(operand)
		return err == nil && s.isTerminal(descriptor), nil
	case "-L", "-h":
		stat = s.p.Lstat
	}
	info, err := stat(s.abs(operand))
	kind := info.Mode.Type()
	holds, known := map[string]bool{
		"-e": true, "-f": kind == 0, "-d": kind == fs.ModeDir, "-s": info.Size > 0,
		"-L": kind == fs.ModeSymlink, "-h": kind == fs.ModeSymlink, "-p": kind == fs.ModeNamedPipe,
		"-S": kind == fs.ModeSocket, "-b": kind == fs.ModeDevice, "-c": kind&fs.ModeCharDevice != 0,
		"-r": s.permitted(info, mayRead), "-w": s.permitted(info, mayWrite), "-x": s.permitted(info, mayExecute),
	}[operator]
	if !known {
		return false, errors.New(operand + ": unknown operand")
	}
	return holds && err == nil && operand != "", nil
}
