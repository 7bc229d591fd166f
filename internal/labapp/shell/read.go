package shell

import (
	"context"
	"errors"
	"strings"

	"github.com/podschool/podschool/internal/labapp/proc"
)

func (s *shell) read(ctx context.Context, args []string) (int, error) {
	var raw, prompts bool
	names, err := parseOptions(args, []option{{"r", "", &raw}, {"p", "", &prompts}})
	if err == nil && prompts && len(names) > 0 {
		if s.isTerminal(0) {
			s.printStderr(names[0])
		}
		names, err = parseOptions(names[1:], []option{{"r", "", &raw}})
	}
	if err != nil {
		return s.fail(2, "read: "+err.Error()), nil
	}
	text, err := s.readContinued(ctx, raw)
	if signal, ok := errors.AsType[signalled](err); ok {
		return s.interruptedBy(ctx, proc.Signal(signal))
	}
	if ctx.Err() != nil || errors.Is(err, errMemory) {
		return 1, err
	}
	status := statusOf(err == nil)
	separators := s.separators()
	if len(names) == 0 {
		names = []string{"REPLY"}
		separators = ""
	}
	blanks := strings.Map(func(r rune) rune {
		if strings.ContainsRune(defaultIFS, r) {
			return r
		}
		return -1
	}, separators)
	text = strings.Trim(text, blanks)
	for i, name := range names {
		value := text
		if i < len(names)-1 {
			value, text = cutField(text, separators, blanks, raw)
		}
		if !raw {
			value = withoutBackslashes(value)
		}
		if err := s.assign(name, value); err != nil {
			return s.fail(2, "read: "+err.Error()), nil
		}
	}
	return status, nil
}

func (s *shell) readContinued(ctx context.Context, raw bool) (string, error) {
	var text strings.Builder
	for text.Len() <= maxMemory {
		line, err := s.files[0].readLine(ctx, s.signals)
		line = strings.TrimSuffix(line, "\n")
		backslashes := len(line) - len(strings.TrimRight(line, `\`))
		if err != nil || raw || backslashes%2 == 0 {
			return text.String() + line, err
		}
		text.WriteString(line[:len(line)-1])
		s.p.Step(ctx)
	}
	return "", errMemory
}

// cutField splits at the first separator, which takes the blanks around it along.
func cutField(text, separators, blanks string, raw bool) (field, rest string) {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && !raw {
			i++
		} else if strings.IndexByte(separators, text[i]) >= 0 {
			rest = strings.TrimLeft(text[i:], blanks)
			if rest != "" && strings.IndexByte(separators, rest[0]) >= 0 {
				rest = strings.TrimLeft(rest[1:], blanks)
			}
			return text[:i], rest
		}
	}
	return text, ""
}

func withoutBackslashes(text string) string {
	return strings.NewReplacer(`\\`, `\`, `\`, "").Replace(text)
}
