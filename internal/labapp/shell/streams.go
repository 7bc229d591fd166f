package shell

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// A stream is an open file. Descriptors, subshells and jobs share it, and the last to let go closes it.
// A nil stream is a closed descriptor.
type stream struct {
	reader  io.Reader
	writer  io.Writer
	closer  io.Closer
	holders atomic.Int32

	reading chan struct{} // full from when a read starts until its line is taken
	lines   chan line
}

type line struct {
	text string
	err  error
}

func newStream(reader io.Reader, writer io.Writer, closer io.Closer) *stream {
	s := &stream{reader: reader, writer: writer, closer: closer, reading: make(chan struct{}, 1), lines: make(chan line, 1)}
	return s.hold()
}

func (s *stream) hold() *stream {
	if s != nil {
		s.holders.Add(1)
	}
	return s
}

func (s *stream) release() {
	if s == nil {
		return
	}
	holders := s.holders.Add(-1)
	if holders == 0 && s.closer != nil {
		_ = s.closer.Close() // Each write has reported its own error.
	}
}

// closed stands in for a closed descriptor, since the streams of a process are never nil.
type closed struct{}

func (closed) Read([]byte) (int, error)  { return 0, syscall.EBADF }
func (closed) Write([]byte) (int, error) { return 0, syscall.EBADF }

func (s *stream) input() io.Reader {
	if s == nil {
		return nil
	}
	return s.reader
}

func (s *stream) output() io.Writer {
	if s == nil {
		return nil
	}
	return s.writer
}

func (s *stream) write(text string) error {
	if s.output() == nil {
		return syscall.EBADF
	}
	_, err := io.WriteString(s.writer, text)
	return err
}

// A signalled error says that a signal cut a wait short.
type signalled proc.Signal

func (s signalled) Error() string { return proc.Signal(s).String() }

// readLine returns a line with its newline, or what is left and an error.
// A read that is cut short cannot be taken back, so the next call gets its line.
func (s *stream) readLine(ctx context.Context, signals <-chan proc.Signal) (string, error) {
	if s.input() == nil {
		return "", syscall.EBADF
	}
	for {
		select {
		case s.reading <- struct{}{}:
			go func() {
				var text strings.Builder
				err := recovered(func() error { return copyLine(&text, s.reader) })
				s.lines <- line{text.String(), err}
			}()
		case line := <-s.lines:
			<-s.reading
			return line.text, line.err
		case signal := <-signals:
			return "", signalled(signal)
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// copyLine reads byte by byte, because what follows the line belongs to the next command.
func copyLine(to *strings.Builder, from io.Reader) error {
	next := make([]byte, 1)
	for next[0] != '\n' {
		if to.Len() >= maxMemory {
			return errMemory
		}
		if _, err := io.ReadFull(from, next); err != nil {
			return err
		}
		to.Write(next)
	}
	return nil
}

// files are the descriptors of a shell. Each holds its stream.
type files [maxFiles]*stream

func (f *files) clone() files {
	for _, s := range f {
		s.hold()
	}
	return *f
}

func (f *files) release() {
	for _, s := range f {
		s.release()
	}
}

// put takes over the caller's hold on s.
func (f *files) put(descriptor int, s *stream) {
	f[descriptor].release()
	f[descriptor] = s
}

func (s *shell) pipe() (from, to *stream, err error) {
	reader, writer, err := s.p.Pipe()
	if err != nil {
		return nil, nil, errors.New("can't create pipe: " + reason(err))
	}
	return newStream(reader, nil, reader), newStream(nil, writer, writer), nil
}
