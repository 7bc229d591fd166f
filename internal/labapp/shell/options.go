package shell

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

type options struct {
	errexit, nounset, xtrace, noglob, allexport, pipefail bool
	command, stdin, interactive, login                    bool
}

type option struct {
	letter, name string
	on           *bool
}

// settable lists the options that set can change.
func (o *options) settable() []option {
	return []option{
		{"a", "allexport", &o.allexport}, {"e", "errexit", &o.errexit}, {"f", "noglob", &o.noglob},
		{"u", "nounset", &o.nounset}, {"x", "xtrace", &o.xtrace}, {"", "pipefail", &o.pipefail},
	}
}

// all adds those that only the arguments of sh can give.
func (o *options) all() []option {
	return append(o.settable(),
		option{"c", "", &o.command},
		option{"s", "", &o.stdin},
		option{"i", "", &o.interactive},
		option{"l", "", &o.login},
	)
}

// letters is $-.
func (o *options) letters() string {
	var letters string
	for _, option := range o.all() {
		if *option.on {
			letters += option.letter
		}
	}
	return letters
}

// parseOptions applies the leading options of args, and returns the rest.
func parseOptions(args []string, known []option) ([]string, error) {
	for len(args) > 0 && (strings.HasPrefix(args[0], "-") || strings.HasPrefix(args[0], "+")) {
		sign := args[0][:1]
		letters := args[0][1:]
		args = args[1:]
		if letters == "" || letters == "-" {
			break
		}
		for letter := range strings.SplitSeq(letters, "") {
			i := slices.IndexFunc(known, func(o option) bool { return o.letter == letter })
			if letter == "o" && len(args) > 0 {
				i = slices.IndexFunc(known, func(o option) bool { return o.name != "" && o.name == args[0] })
				letter = "o " + args[0]
				args = args[1:]
			}
			if i < 0 {
				return nil, errors.New("illegal option " + sign + letter)
			}
			*known[i].on = sign == "-"
		}
	}
	return args, nil
}

func (s *shell) set(_ context.Context, args []string) (int, error) {
	if len(args) == 0 {
		return s.print(s.declarations("", func(v variable) bool { return v.isSet }))
	}
	operands, err := parseOptions(args, s.settable())
	if err != nil {
		return 2, fmt.Errorf("set: %w", err)
	}
	if len(operands) > 0 || args[len(args)-1] == "--" {
		s.args = operands
	}
	return 0, nil
}
