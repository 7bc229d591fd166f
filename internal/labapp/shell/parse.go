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

// A commandReader gives the parser the lines of one command, and never the line after them.
type commandReader struct {
	next   source
	parser *syntax.Parser
	unread string
	size   int
	ended  bool
}

// parse reads one command line. The dialect is bash, of which ash borrows pieces such as &>.
func (r *commandReader) parse() ([]*syntax.Stmt, error) {
	r.parser = syntax.NewParser(syntax.Variant(syntax.LangBash))
	file, err := r.parser.Parse(r, "")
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

func (r *commandReader) Read(buffer []byte) (int, error) {
	// The parser recurses without a limit, and no recover survives a stack overflow.
	if runtime.Callers(maxParserFrames, make([]uintptr, 1)) > 0 {
		return 0, errNesting
	}
	if r.unread == "" {
		if r.ended || r.size > 0 && !r.parser.Incomplete() {
			return 0, io.EOF
		}
		text, err := r.next(r.size > 0)
		r.ended = errors.Is(err, io.EOF)
		if err != nil && !r.ended {
			return 0, err
		}
		r.size += len(text)
		if r.size > maxCommandLine {
			return 0, errMemory
		}
		r.unread = text
		if text == "" {
			return 0, io.EOF
		}
	}
	n := copy(buffer, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// checkNesting bounds the recursion of all that later follows the tree.
func checkNesting(tree syntax.Node) error {
	const nodesPerLevel = 4 // $(...) is a statement, a call, a word and a substitution.
	var err error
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
