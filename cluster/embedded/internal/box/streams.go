package box

import (
	"context"
	"io"
	"syscall"
)

// input and output are a process's streams. They stop working when it is killed, and
// a child gets the underlying stream, so that it can outlive its parent.

type input struct {
	ctx  context.Context
	from io.Reader // nil for none
}

func newInput(ctx context.Context, from io.Reader) input {
	if d, ok := from.(device); ok {
		from = d.Reader
	}
	if inherited, ok := from.(input); ok {
		from = inherited.from
	}
	return input{ctx, from}
}

func (i input) Read(p []byte) (int, error) {
	if i.from == nil || i.ctx.Err() != nil {
		return 0, io.EOF
	}
	if pipe, ok := i.from.(readEnd); ok {
		return pipe.read(i.ctx, p)
	}
	return i.from.Read(p)
}

func (i input) isTerminal() bool {
	pipe, ok := i.from.(readEnd)
	return ok && pipe.terminal
}

type output struct {
	ctx context.Context
	to  io.Writer // nil for none
}

func newOutput(ctx context.Context, to io.Writer) output {
	if d, ok := to.(device); ok {
		to = d.Writer
	}
	if inherited, ok := to.(output); ok {
		to = inherited.to
	}
	return output{ctx, to}
}

func (o output) Write(p []byte) (int, error) {
	switch {
	case o.ctx.Err() != nil:
		return 0, syscall.EPIPE
	case o.to == nil:
		return len(p), nil
	}
	return o.to.Write(p)
}
