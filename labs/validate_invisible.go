package labs

// An invisible character is a mistake in a name, and wherever a syntax wants a plain space. In prose it is not.

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
)

// The keys of lab.toml whose values are not names.
var (
	proseKeys = strings.Fields("title text expected why next look notice do diagnosis decoys")
	// A string inside an expression or a script may be prose.
	codeKeys = strings.Fields("where all any that never picks observed body script object")
)

// checkManifestStrings finds the invisible characters that would keep a check from ever being met.
// An escape such as \u00a0 can be seen, so it is the way to ask for one.
func checkManifestStrings(file, text string) error {
	var problems []error
	for _, s := range tomlfile.Strings(text) {
		index := textfile.IndexInvisible(s.Written)
		switch {
		case index < 0 || slices.Contains(proseKeys, s.Key):
			continue
		case s.Key == "script":
			problems = append(problems, checkPodScript(file, s))
			continue
		case s.Key == "object":
			problems = append(problems, objectsText{file, valueLine(s), s.Value}.checkCharacters())
			continue
		case slices.Contains(codeKeys, s.Key):
			index = textfile.IndexStray(s.Written)
		}
		problems = append(problems, textfile.ErrorAt(file, s.Line, s.Written, index))
	}
	return errors.Join(problems...)
}

// valueLine allows for TOML's dropping a line end that follows the opening quotes.
func valueLine(s tomlfile.String) int {
	if strings.HasPrefix(strings.TrimLeft(s.Written, `'"`), "\n") {
		return s.Line + 1
	}
	return s.Line
}

// checkPodScript looks only at the characters of an exec check's script, since a pod's shell has none of a step's limits.
func checkPodScript(file string, s tomlfile.String) error {
	script, err := parseShell(file, s.Value)
	if err != nil {
		return textfile.ErrorAt(file, s.Line, s.Written, textfile.IndexInWord(s.Written))
	}
	return checkScriptCharacters(script, valueLine(s))
}

// checkScriptCharacters finds an invisible character that changes a command, in a script that begins on a line of its file.
// Comments, and what is quoted or printed, may be prose.
func checkScriptCharacters(script *syntax.File, firstLine int) error {
	var problem error
	report := func(node syntax.Node, text string, index int) {
		line := firstLine + int(node.Pos().Line()) - 1
		problem = cmp.Or(problem, textfile.ErrorAt(script.Name, line, text, index))
	}
	unquoted := func(words ...*syntax.Word) {
		for _, word := range words {
			for _, part := range word.Parts {
				if literal, ok := part.(*syntax.Lit); ok {
					report(literal, literal.Value, textfile.IndexInWord(literal.Value))
				}
			}
		}
	}
	for node := range syntax.Preorder(script) {
		switch node := node.(type) {
		case *syntax.CallExpr:
			if len(node.Args) > 0 && !slices.Contains([]string{"echo", "printf"}, node.Args[0].Lit()) {
				unquoted(node.Args...)
			}
		case *syntax.Assign:
			if node.Value != nil {
				unquoted(node.Value)
			}
		case *syntax.WordIter:
			unquoted(node.Items...)
		case *syntax.Redirect:
			unquoted(node.Word)
		case *syntax.Lit:
			report(node, node.Value, textfile.IndexStray(node.Value))
		case *syntax.SglQuoted:
			report(node, node.Value, textfile.IndexStray(node.Value))
			if !json.Valid([]byte(node.Value)) && json.Valid([]byte(textfile.Visible(node.Value))) {
				report(node, node.Value, textfile.IndexInvisible(node.Value))
			}
		}
	}
	return problem
}

// checkCharacters finds an invisible character that changes the text's structure, or a name in it.
func (o objectsText) checkCharacters() error {
	if textfile.IndexInvisible(o.text) < 0 {
		return nil
	}
	documents, syntaxErr := parseDocuments(o.text)
	for _, document := range documents {
		if err := o.checkNode(document, anyText); err != nil {
			return err
		}
	}
	if syntaxErr == nil {
		return nil
	}
	return o.invisibleInSyntax(syntaxErr)
}

// lineStructure matches a line up to its value: indentation, dashes, a key and the space after them.
var lineStructure = regexp.MustCompile(`^[\p{Z}\p{Cf}-]*([\w./\p{Cf}-]+\p{Z}*:[\p{Z}\p{Cf}]*)?`)

// invisibleInSyntax returns nil if the text has the same error without its invisible characters.
func (o objectsText) invisibleInSyntax(syntaxErr error) error {
	wrongLine, _ := explainSyntax(o.text, syntaxErr)
	visible := textfile.Visible(o.text)
	if _, err := parseDocuments(visible); err != nil {
		if line, _ := explainSyntax(visible, err); line == wrongLine {
			return nil
		}
	}
	lines := strings.Split(o.text, "\n")
	for i, line := range lines {
		if index := textfile.IndexInvisible(lineStructure.FindString(line)); index >= 0 {
			return textfile.ErrorAt(o.file, o.firstLine+i, line, index)
		}
	}
	line := lines[wrongLine-1]
	return textfile.ErrorAt(o.file, o.firstLine+wrongLine-1, line, textfile.IndexInvisible(line))
}

// A textRole says what the scalars in a part of an object are.
type textRole int

const (
	anyText textRole = iota // until a key says more
	names
	freeText
)

var roleUnder = map[string]textRole{
	"apiVersion": names, "kind": names, "name": names, "namespace": names, "image": names, "labels": names, "selector": names,
	"data": freeText, "stringData": freeText, "annotations": freeText,
}

func (o objectsText) checkNode(node *yaml.Node, role textRole) error {
	if node.Kind == yaml.ScalarNode {
		return o.errorInScalar(node, indexInScalar(node, role))
	}
	for i, child := range node.Content {
		childRole := role
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			childRole = names
		} else if node.Kind == yaml.MappingNode {
			childRole = cmp.Or(role, roleUnder[node.Content[i-1].Value])
		}
		if err := o.checkNode(child, childRole); err != nil {
			return err
		}
	}
	return nil
}

// meantAsSyntax matches a plain scalar with a space at either end, or after a dash or a key, which YAML did not take for one.
var meantAsSyntax = regexp.MustCompile(`^(-|[\w./-]+:)?\p{Z}|\p{Z}$`)

func indexInScalar(scalar *yaml.Node, role textRole) int {
	const notPlain = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle | yaml.LiteralStyle | yaml.FoldedStyle
	plain := scalar.Style&notPlain == 0
	if role == names || plain && meantAsSyntax.MatchString(scalar.Value) {
		return textfile.IndexInWord(scalar.Value)
	}
	return textfile.IndexStray(scalar.Value)
}

// errorInScalar finds a character of a scalar in the text. One that is written as an escape is not there, and is no mistake.
func (o objectsText) errorInScalar(scalar *yaml.Node, index int) error {
	if index < 0 {
		return nil
	}
	character, _ := utf8.DecodeRuneInString(scalar.Value[index:])
	lines := strings.SplitN(o.text, "\n", scalar.Line)
	rest := lines[len(lines)-1]
	return textfile.ErrorAt(o.file, o.firstLine+len(lines)-1, rest, strings.IndexRune(rest, character))
}
