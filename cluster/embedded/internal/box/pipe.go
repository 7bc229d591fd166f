package box

import (
	"context"
	"io"
	"slices"
	"sync"
	"syscall"
)

const (
	chunkSize  = 8 << 10
	pipeChunks = 64
)

// A Pipe is like the kernel's: buffered, and a killed reader takes nothing more from it.
type Pipe struct {
	chunks   chan []byte // An empty one is a terminal's end of input, which is not final.
	terminal bool
	onDone   func() // when both ends are closed

	reading, writing      context.Context
	closeRead, closeWrite context.CancelFunc

	mu     sync.Mutex
	unread []byte
}

// NewPipe returns a pipe with both ends open.
func NewPipe() *Pipe {
	p := &Pipe{chunks: make(chan []byte, pipeChunks), onDone: func() {}}
	p.reading, p.closeRead = context.WithCancel(context.Background())
	p.writing, p.closeWrite = context.WithCancel(context.Background())
	return p
}

// Reader and Writer are the ends.
func (p *Pipe) Reader() io.ReadCloser  { return readEnd{p} }
func (p *Pipe) Writer() io.WriteCloser { return writeEnd{p} }

type (
	readEnd  struct{ *Pipe }
	writeEnd struct{ *Pipe }
)

func (r readEnd) Read(b []byte) (int, error) { return r.read(context.Background(), b) }
func (r readEnd) Close() error               { return r.close(r.closeRead) }
func (w writeEnd) Close() error              { return w.close(w.closeWrite) }

func (p *Pipe) closeBoth() error {
	p.closeRead()
	return p.close(p.closeWrite)
}

func (p *Pipe) close(end context.CancelFunc) error {
	end()
	if p.reading.Err() != nil && p.writing.Err() != nil {
		p.onDone()
	}
	return nil
}

func (p *Pipe) read(ctx context.Context, b []byte) (int, error) {
	n := p.take(b, nil)
	if n > 0 || len(b) == 0 {
		return n, nil
	}
	var chunk []byte
	select {
	case chunk = <-p.chunks:
	case <-ctx.Done():
	case <-p.reading.Done():
	case <-p.writing.Done():
		select {
		case chunk = <-p.chunks:
		default:
		}
	}
	if len(chunk) == 0 {
		return 0, io.EOF
	}
	return p.take(b, chunk), nil
}

// take adds chunk to the unread bytes, and moves as many of those as fit into b.
func (p *Pipe) take(b, chunk []byte) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unread = append(p.unread, chunk...)
	n := copy(b, p.unread)
	p.unread = p.unread[n:]
	return n
}

func (w writeEnd) Write(b []byte) (int, error) {
	n := 0
	for chunk := range slices.Chunk(b, chunkSize) {
		sent := w.put(slices.Clone(chunk))
		if !sent {
			return n, syscall.EPIPE
		}
		n += len(chunk)
	}
	return n, nil
}

// put waits for space in the buffer. It returns false if the pipe is closed first.
func (p *Pipe) put(chunk []byte) bool {
	if p.reading.Err() != nil {
		return false
	}
	select {
	case p.chunks <- chunk:
		return true
	case <-p.reading.Done():
	case <-p.writing.Done():
	}
	return false
}
