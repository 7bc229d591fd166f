package shell

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// compile makes a regular expression of a glob, which is its first group.
func compile(before, glob, after string, mode pattern.Mode) (*regexp.Regexp, error) {
	if len(glob) > maxPattern {
		return nil, errMemory
	}
	expression, err := pattern.Regexp(glob, mode)
	if err != nil { // Such as a lone [, which stands for itself.
		expression = regexp.QuoteMeta(withoutBackslashes(glob))
	}
	return regexp.Compile("(?s)" + before + "(" + expression + ")" + after)
}

// glob returns the sorted paths that match.
func (e *expansion) glob(ctx context.Context, glob string) ([]string, error) {
	paths := []string{""}
	for segment := range strings.SplitAfterSeq(glob, "/") {
		name, isDir := strings.CutSuffix(segment, "/")
		matcher, err := compile("^", name, "$", 0)
		if err != nil {
			return nil, nil // An invalid pattern stays as it is.
		}
		var longer []string
		for _, dir := range paths {
			for _, entry := range e.shell.matchesIn(dir, name, matcher) {
				found := dir + entry + segment[len(name):]
				if !e.shell.exists(found, isDir) {
					continue
				}
				if err := e.budget.spend(costOf(found)); err != nil {
					return nil, err
				}
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				longer = append(longer, found)
			}
		}
		paths = longer
	}
	return paths, nil
}

func (s *shell) matchesIn(dir, glob string, matcher *regexp.Regexp) []string {
	if !pattern.HasMeta(glob, 0) {
		return []string{withoutBackslashes(glob)}
	}
	names, _ := s.p.ReadDir(s.abs(dir)) // A folder that cannot be read has no matches.
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return strings.HasPrefix(name, ".") && glob[0] != '.' || !matcher.MatchString(name)
	})
}

func (s *shell) exists(name string, asDir bool) bool {
	if asDir {
		info, err := s.p.Stat(s.abs(name))
		return err == nil && info.Mode.IsDir()
	}
	_, err := s.p.Lstat(s.abs(name))
	return err == nil
}

// trimmed is ${name#glob}, and the same with ##, % and %%.
func (e *expansion) trimmed(ctx context.Context, value string, how *syntax.Expansion) (string, error) {
	glob, err := e.joined(ctx, how.Word)
	if err != nil {
		return "", err
	}
	before := "^"
	after := ""
	mode := pattern.Mode(0)
	switch how.Op {
	case syntax.RemSmallPrefix:
		mode = pattern.Shortest
	case syntax.RemSmallSuffix:
		before = "^.*"
		after = "$"
	case syntax.RemLargeSuffix:
		before = ""
		after = "$"
	}
	matcher, err := compile(before, string(glob.pattern), after, mode)
	if err != nil {
		return "", err
	}
	if at := matcher.FindStringSubmatchIndex(value); at != nil {
		return value[:at[2]] + value[at[3]:], nil
	}
	return value, nil
}

// substituted is ${name/glob/word}, and the same with //.
func (e *expansion) substituted(ctx context.Context, value string, how *syntax.Replace) (string, error) {
	glob, globErr := e.joined(ctx, how.Orig)
	with, withErr := e.joined(ctx, how.With)
	matcher, err := compile("", string(glob.pattern), "", 0)
	err = cmp.Or(globErr, withErr, err)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for {
		at := matcher.FindStringIndex(value)
		if at == nil || at[1] == 0 {
			break
		}
		if out.Len() > maxMemory {
			return "", errMemory
		}
		out.WriteString(value[:at[0]])
		out.Write(with.text)
		value = value[at[1]:]
		if !how.All {
			break
		}
	}
	return out.String() + value, nil
}
