package shell

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

var errArithmetic = errors.New("arithmetic syntax error")

// arithmetic expands the words of $((...)) first and parses the result again, as ash does.
// So expand is given nothing but names, numbers and operators.
func (e *expansion) arithmetic(ctx context.Context, expression syntax.ArithmExpr) (int, error) {
	flat := &expansion{shell: e.shell, budget: e.budget}
	if err := flat.flatten(ctx, expression); err != nil {
		return 0, err
	}
	text := strings.TrimSpace(string(flat.current.text))
	command := commandReader{next: func(bool) (string, error) { return "((" + cmp.Or(text, "0") + "))", io.EOF }}
	list, err := command.parse()
	if err != nil || len(list) != 1 {
		return 0, errArithmetic
	}
	parsed, ok := list[0].Cmd.(*syntax.ArithmCmd)
	if !ok || !e.shell.hasPlainOperands(parsed) {
		return 0, errArithmetic
	}
	n, err := expand.Arithm(&expand.Config{Env: operands{e.shell}}, parsed.X)
	if err != nil && err.Error() == "division by zero" {
		err = errors.New("divide by zero")
	}
	return n, err
}

func (e *expansion) flatten(ctx context.Context, expression syntax.ArithmExpr) error {
	operator := func(text string) error { return e.add(" "+text+" ", true) }
	switch x := expression.(type) {
	case nil:
		return nil
	case *syntax.Word:
		return e.parts(ctx, x.Parts, inQuotes)
	case *syntax.ParenArithm:
		return cmp.Or(operator("("), e.flatten(ctx, x.X), operator(")"))
	case *syntax.BinaryArithm:
		return cmp.Or(e.flatten(ctx, x.X), operator(x.Op.String()), e.flatten(ctx, x.Y))
	case *syntax.UnaryArithm:
		if x.Post {
			return cmp.Or(e.flatten(ctx, x.X), e.add(x.Op.String(), true))
		}
		return cmp.Or(e.add(x.Op.String(), true), e.add(" ", true), e.flatten(ctx, x.X))
	}
	return errArithmetic
}

// hasPlainOperands also refuses a bad number such as 08 or 1.5, which expand would take for 0.
func (s *shell) hasPlainOperands(tree syntax.Node) bool {
	plain := true
	syntax.Walk(tree, func(node syntax.Node) bool {
		if word, ok := node.(*syntax.Word); ok {
			text := word.Lit()
			if syntax.ValidName(text) {
				text = cmp.Or(strings.TrimSpace(s.vars[text].value), "0")
			}
			_, err := strconv.ParseInt(text, 0, 64)
			plain = plain && (err == nil || syntax.ValidName(text))
		}
		return plain
	})
	return plain
}

// operands shows the shell's variables to expand.
type operands struct{ shell *shell }

func (o operands) Get(name string) expand.Variable {
	value, isSet := o.shell.lookUp(name)
	return expand.Variable{Set: isSet, Kind: expand.String, Str: value}
}

func (o operands) Set(name string, v expand.Variable) error { return o.shell.assign(name, v.Str) }

func (operands) Each(func(string, expand.Variable) bool) {}
