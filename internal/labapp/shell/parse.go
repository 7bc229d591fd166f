package shell

import (
	"errors"
	"io"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A source returns its next line, and io.EOF with or after the last one.
type source func(continued bool) (string, error)

// A feed gives the parser the lines of one command, and never the line after them.
type feed struct {
	next   source
	parser *syntax.Parser
	unread string
	size   int
	ended  bool
}

// parse reads one command line. The dialect is bash, of which ash borrows pieces such as &>.
func (f *feed) parse() ([]*syntax.Stmt, error) {
	f.parser = syntax.NewParser(syntax.Variant(syntax.LangBash))
	file, err := f.parser.Parse(f, "")
	if problem, ok := errors.AsType[syntax.ParseError](err); ok {
		return nil, errors.New("syntax error: " + problem.Text)
	}
	if problem, ok := errors.AsType[syntax.LangError](err); ok {
		return nil, unsupported(problem.Feature)
	}
	if err != nil {
		return nil, err
	}
	return file.Stmts, checkNesting(file)
}

func (f *feed) Read(buffer []byte) (int, error) {
	// The parser recurses without a limit, and no recover survives a stack overflow.
	if runtime.Callers(maxParserFrames, make([]uintptr, 1)) > 0 {
		return 0, errNesting
	}
	if f.unread == "" {
		if f.ended || f.size > 0 && !f.parser.Incomplete() {
			return 0, io.EOF
		}
		text, err := f.next(f.size > 0)
		f.ended = errors.Is(err, io.EOF)
		if err != nil && !f.ended {
			return 0, err
		}
		f.size += len(text)
		if f.size > maxCommandLine {
			return 0, errMemory
		}
		f.unread = text
		if text == "" {
			return 0, io.EOF
		}
	}
	n := copy(buffer, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

// checkNesting bounds the recursion of all that later follows the tree.
func checkNesting(tree syntax.Node) (err error) {
	const nodesPerLevel = 4 // $(...) is a statement, a call, a word and a substitution.
	depth := 0
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch {
		case node == nil:
			depth--
		case depth >= maxNesting*nodesPerLevel:
			err = errNesting
			return false
		default:
			depth++
		}
		return true
	})
	return err
}

func unsupported(what string) error {
	return errors.New("syntax error: this shell does not support " + what)
}

func printed(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node) // A Builder takes every write.
	return text.String()
}
