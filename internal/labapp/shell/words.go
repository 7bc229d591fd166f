package shell

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// quoting is where a piece of a word stands.
type quoting int

const (
	unquoted  quoting = iota
	inDefault         // in an unquoted ${name:-word}, where even literal text is split
	inQuotes
	inDocument
)

func (q quoting) quoted() bool { return q >= inQuotes }

func (q quoting) escapes(next byte) bool {
	return !q.quoted() || strings.IndexByte("$`\\", next) >= 0 || q == inQuotes && next == '"'
}

func (e *expansion) parts(ctx context.Context, parts []syntax.WordPart, in quoting) error {
	for i, part := range parts {
		if literal, ok := part.(*syntax.Lit); ok && i == 0 && !in.quoted() {
			home := e.shell.vars["HOME"]
			if home.isSet && (literal.Value == "~" && len(parts) == 1 || strings.HasPrefix(literal.Value, "~/")) {
				part = &syntax.Lit{Value: literal.Value[1:]}
				if err := e.add(home.value, true); err != nil {
					return err
				}
			}
		}
		if err := e.part(ctx, part, in); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (e *expansion) part(ctx context.Context, part syntax.WordPart, in quoting) error {
	switch part := part.(type) {
	case *syntax.Lit:
		return e.literal(ctx, part.Value, in)
	case *syntax.SglQuoted:
		if part.Dollar {
			return e.add(unescape(part.Value), true)
		}
		if in.quoted() {
			return e.add("'"+part.Value+"'", true)
		}
		return e.add(part.Value, true)
	case *syntax.DblQuoted:
		if len(part.Parts) == 0 {
			return e.add("", true)
		}
		return e.parts(ctx, part.Parts, inQuotes)
	case *syntax.ParamExp:
		return e.parameter(ctx, part, in)
	case *syntax.ArithmExp:
		n, err := e.arithmetic(ctx, part.X)
		return cmp.Or(err, e.add(strconv.Itoa(n), false))
	case *syntax.CmdSubst:
		if part.TempFile || part.ReplyVar {
			break
		}
		output, err := e.shell.substitute(ctx, part.Stmts)
		return cmp.Or(err, e.addValue(ctx, output, in))
	case declared:
		value, err := e.shell.text(ctx, part.value)
		return cmp.Or(err, e.add(part.Value+"="+value, true))
	}
	return unsupported(printed(part))
}

func (e *expansion) literal(ctx context.Context, text string, in quoting) error {
	for text != "" {
		var err error
		plain, _, _ := strings.Cut(text, `\`)
		switch {
		case plain != "" && in == inDefault:
			err = e.addValue(ctx, plain, in)
			text = text[len(plain):]
		case plain != "":
			err = e.add(plain, in.quoted())
			text = text[len(plain):]
		case len(text) > 1 && in.escapes(text[1]):
			err = e.add(text[1:2], true)
			text = text[2:]
		default:
			err = e.add(`\`, true)
			text = text[1:]
		}
		if err != nil {
			return err
		}
	}
	return nil
}
