package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/expand"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// print writes a builtin's output. A closed pipe ends the shell, as SIGPIPE would.
func (s *shell) print(text string) (int, error) {
	err := s.files[1].write(text)
	switch {
	case err == nil:
		return 0, nil
	case errors.Is(err, syscall.EPIPE), errors.Is(err, io.ErrClosedPipe):
		return 1, proc.Exit(proc.Killed(proc.SIGPIPE))
	default:
		return s.fail(1, "write error: "+reason(err)), nil
	}
}

func (s *shell) echo(_ context.Context, args []string) (int, error) {
	var flags string
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		flags += args[0]
		args = args[1:]
	}
	text := strings.Join(args, " ")
	stopped := false
	if strings.Contains(flags, "e") {
		text, stopped = unescapeArgument(text)
	}
	if !stopped && !strings.Contains(flags, "n") {
		text += "\n"
	}
	return s.print(text)
}

// unescape turns \n, \033 and the like into their bytes.
func unescape(text string) string {
	text, _, _ = expand.Format(&expand.Config{}, text, nil) // Without arguments it skips %, and cannot fail.
	return text
}

var argumentEscape = regexp.MustCompile(`\\(0[0-3][0-7]{2}|[0-7]{1,3}|x[[:xdigit:]]{1,2}|.)`)

// unescapeArgument is for echo -e and %b, where an octal number may start with a 0, and \c stops the output.
func unescapeArgument(text string) (_ string, stopped bool) {
	var out strings.Builder
	for {
		at := argumentEscape.FindStringIndex(text)
		if at == nil {
			return out.String() + text, false
		}
		out.WriteString(text[:at[0]])
		escape := text[at[0]:at[1]]
		if escape == `\c` {
			return out.String(), true
		}
		if len(escape) == len(`\0033`) && escape[1] == '0' {
			escape = `\` + escape[2:]
		}
		out.WriteString(unescape(escape))
		text = text[at[1]:]
	}
}

// A directive has a width and a precision of up to five digits, which bounds its output.
var directive = regexp.MustCompile(`^%[-+ #0]*\d{0,5}(\.\d{0,5})?[sbcdiuoxXfeEgG]`)

func (s *shell) printf(_ context.Context, args []string) (int, error) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return s.fail(2, "usage: printf FORMAT [ARGUMENT...]"), nil
	}
	var out strings.Builder
	format := args[0]
	values := args[1:]
	status := 0
	rest := format
	for out.Len() <= maxMemory {
		literal, _, _ := strings.Cut(rest, "%")
		out.WriteString(unescape(literal))
		rest = rest[len(literal):]
		switch spec := directive.FindString(rest); {
		case strings.HasPrefix(rest, "%%"):
			out.WriteString("%")
			rest = rest[2:]
		case spec != "":
			var value string
			if len(values) > 0 {
				value = values[0]
				values = values[1:]
			}
			text, err := formatted(spec, value)
			if err != nil {
				status = s.fail(1, "invalid number '"+value+"'")
			}
			out.WriteString(text)
			rest = rest[len(spec):]
		case rest != "":
			return s.fail(1, "printf: "+rest+": invalid format"), nil
		case len(values) > 0 && len(values) < len(args)-1: // The format is used again while it takes values.
			rest = format
		default:
			failure, err := s.print(out.String())
			return max(status, failure), err
		}
	}
	return 2, errMemory
}

func formatted(spec, value string) (string, error) {
	flags := spec[:len(spec)-1]
	verb := spec[len(spec)-1:]
	number := cmp.Or(strings.TrimSpace(value), "0")
	if len(value) > 1 && (value[0] == '\'' || value[0] == '"') {
		number = strconv.Itoa(int(value[1]))
	}
	switch verb {
	case "s":
	case "b":
		value, _ = unescapeArgument(value)
	case "c":
		value = value[:min(len(value), 1)]
	case "d", "i":
		n, err := strconv.ParseInt(number, 0, 64)
		return fmt.Sprintf(flags+"d", n), err
	case "u", "o", "x", "X":
		n, err := strconv.ParseInt(number, 0, 64)
		return fmt.Sprintf(flags+strings.Replace(verb, "u", "d", 1), uint64(n)), err
	default:
		n, err := strconv.ParseFloat(number, 64)
		return fmt.Sprintf(spec, n), err
	}
	return fmt.Sprintf(flags+"s", value), nil
}
