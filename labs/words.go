package labs

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/internal/kubectl"
)

// These bound the work that a short script can ask for.
const (
	maxConstant = 200
	maxFields   = 200
)

// A wordReader expands a script's words without running it. Where it cannot know the text, it gives kubectl.Unknown.
type wordReader struct {
	constants map[string]string // the variables that are set once, to plain text
}

func newWordReader(script *syntax.File) wordReader {
	values, times := map[string]string{}, map[string]int{}
	for node := range syntax.Preorder(script) {
		switch node := node.(type) {
		case *syntax.Assign:
			times[node.Name.Value]++
			if node.Value != nil {
				values[node.Name.Value] = wordReader{}.literal(node.Value)
			}
		case *syntax.WordIter:
			times[node.Name.Value]++
		case *syntax.CallExpr:
			if len(node.Args) > 0 && node.Args[0].Lit() == "read" {
				for _, arg := range node.Args[1:] {
					times[arg.Lit()]++
				}
			}
		}
	}
	constants := map[string]string{}
	for name, value := range values {
		// With another IFS, a value is split in another way.
		if times[name] == 1 && times["IFS"] == 0 && len(value) <= maxConstant {
			constants[name] = value
		}
	}
	return wordReader{constants}
}

// config has no file system, and so expands no glob.
func (r wordReader) config() *expand.Config {
	return &expand.Config{Env: homeless{expand.FuncEnviron(func(name string) string { return r.constants[name] })}}
}

func (r wordReader) literal(word *syntax.Word) string {
	text, err := expand.Literal(r.config(), &syntax.Word{Parts: r.known(word.Parts)})
	if err != nil {
		return kubectl.Unknown
	}
	return text
}

func (r wordReader) fields(words ...*syntax.Word) (fields []string) {
	for _, word := range words {
		for field, err := range expand.FieldsSeq(r.config(), &syntax.Word{Parts: r.known(word.Parts)}) {
			if err != nil || len(fields) == maxFields {
				return append(fields, kubectl.Unknown)
			}
			fields = append(fields, field)
		}
	}
	return fields
}

// known replaces each part that takes a run to expand.
func (r wordReader) known(parts []syntax.WordPart) (known []syntax.WordPart) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit, *syntax.SglQuoted:
			known = append(known, part)
			continue
		case *syntax.DblQuoted:
			known = append(known, &syntax.DblQuoted{Parts: r.known(part.Parts)})
			continue
		case *syntax.ParamExp:
			if r.constants[part.Param.Value] != "" && part.Exp == nil {
				known = append(known, part)
				continue
			}
		}
		known = append(known, &syntax.SglQuoted{Value: kubectl.Unknown})
	}
	return known
}

var leadingTabs = regexp.MustCompile(`(?m)^\t+`)

// hereDocument returns the text of one, if all of it is known.
func (r wordReader) hereDocument(redirect *syntax.Redirect) (text string, known bool) {
	if redirect.Hdoc == nil {
		return "", false
	}
	text = redirect.Hdoc.Lit()
	// Nothing is expanded if the delimiter has quotes or a backslash.
	if delimiter := redirect.Word.Lit(); delimiter != "" && !strings.Contains(delimiter, `\`) {
		var err error
		text, err = expand.Document(r.config(), &syntax.Word{Parts: r.known(redirect.Hdoc.Parts)})
		if err != nil || isUnknown(text) {
			return "", false
		}
	}
	if redirect.Op == syntax.DashHdoc {
		text = leadingTabs.ReplaceAllString(text, "")
	}
	return text, true
}
