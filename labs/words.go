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
	values := map[string]string{}
	times := map[string]int{}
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
	constants := expand.FuncEnviron(func(name string) string { return r.constants[name] })
	return &expand.Config{Env: noHomeLookup{constants}}
}

func (r wordReader) literal(word *syntax.Word) string {
	text, err := expand.Literal(r.config(), &syntax.Word{Parts: r.maskUnknown(word.Parts)})
	if err != nil {
		return kubectl.Unknown
	}
	return text
}

func (r wordReader) fields(words ...*syntax.Word) []string {
	var fields []string
	for _, word := range words {
		for field, err := range expand.FieldsSeq(r.config(), &syntax.Word{Parts: r.maskUnknown(word.Parts)}) {
			if err != nil || len(fields) == maxFields {
				return append(fields, kubectl.Unknown)
			}
			fields = append(fields, field)
		}
	}
	return fields
}

// maskUnknown puts kubectl.Unknown in place of each part that only running the script could expand.
func (r wordReader) maskUnknown(parts []syntax.WordPart) []syntax.WordPart {
	var masked []syntax.WordPart
	for _, part := range parts {
		masked = append(masked, r.maskPart(part))
	}
	return masked
}

func (r wordReader) maskPart(part syntax.WordPart) syntax.WordPart {
	switch part := part.(type) {
	case *syntax.Lit, *syntax.SglQuoted:
		return part
	case *syntax.DblQuoted:
		return &syntax.DblQuoted{Parts: r.maskUnknown(part.Parts)}
	case *syntax.ParamExp:
		if r.constants[part.Param.Value] != "" && part.Exp == nil {
			return part
		}
	}
	return &syntax.SglQuoted{Value: kubectl.Unknown}
}

var leadingTabs = regexp.MustCompile(`(?m)^\t+`)

// hereDocument returns the text of a here-document, if all of it is known.
func (r wordReader) hereDocument(redirect *syntax.Redirect) (text string, known bool) {
	if redirect.Hdoc == nil {
		return "", false
	}
	text = redirect.Hdoc.Lit()
	// Nothing is expanded if the delimiter has quotes or a backslash.
	if delimiter := redirect.Word.Lit(); delimiter != "" && !strings.Contains(delimiter, `\`) {
		var err error
		text, err = expand.Document(r.config(), &syntax.Word{Parts: r.maskUnknown(redirect.Hdoc.Parts)})
		if err != nil || isUnknown(text) {
			return "", false
		}
	}
	if redirect.Op == syntax.DashHdoc {
		text = leadingTabs.ReplaceAllString(text, "")
	}
	return text, true
}
