package box

import (
	"context"
	"io"
	"syscall"
)

// input and output are a process's streams. They stop working when it is killed, and
// a child gets what is under them, so that it can outlive its parent.

type input struct {
	life context.Context
	from io.Reader // nil for none
}

func newInput(life context.Context, from io.Reader) input {
	if d, ok := from.(device); ok {
		from = d.Reader
	}
	if inherited, ok := from.(input); ok {
		from = inherited.from
	}
	return input{life, from}
}

func (i input) Read(p []byte) (int, error) {
	if i.from == nil || i.life.Err() != nil {
		return 0, io.EOF
	}
	if pipe, ok := i.from.(readEnd); ok {
		return pipe.read(i.life, p)
	}
	return i.from.Read(p)
}

func (i input) isTerminal() bool {
	pipe, ok := i.from.(readEnd)
	return ok && pipe.terminal
}

type output struct {
	life context.Context
	to   io.Writer // nil for none
}

func newOutput(life context.Context, to io.Writer) output {
	if d, ok := to.(device); ok {
		to = d.Writer
	}
	if inherited, ok := to.(output); ok {
		to = inherited.to
	}
	return output{life, to}
}

func (o output) Write(p []byte) (int, error) {
	switch {
	case o.life.Err() != nil:
		return 0, syscall.EPIPE
	case o.to == nil:
		return len(p), nil
	}
	return o.to.Write(p)
}
