package tools

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"syscall"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	replaceFile = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	appendFile  = os.O_WRONLY | os.O_CREATE | os.O_APPEND
)

// pacedReader makes every loop over an endless input, such as /dev/zero, slow down and end with its process.
type pacedReader struct {
	io.Reader
	step func() error
}

func (r pacedReader) Read(buffer []byte) (int, error) {
	if err := r.step(); err != nil {
		return 0, err
	}
	return r.Reader.Read(buffer)
}

func (c *call) paced(ctx context.Context, r io.Reader) io.Reader {
	reads := 0
	return pacedReader{r, func() error {
		reads++
		if reads > 2 { // A small file takes two reads, and need not be slowed down.
			c.Step(ctx)
		}
		return ctx.Err()
	}}
}

// open opens a file for reading, or stdin for "-".
func (c *call) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(c.Stdin), nil
	}
	if name == "" {
		return nil, syscall.ENOENT
	}
	if info, err := c.Stat(c.Abs(name)); err == nil && info.Mode.IsDir() {
		return nil, syscall.EISDIR
	}
	return c.OpenFile(c.Abs(name), os.O_RDONLY, 0)
}

// failToOpen has two wordings, because busybox's tools do.
func (c *call) failToOpen(name string, err error) {
	switch {
	case c.Name() == "cat" && errors.Is(err, syscall.EISDIR):
		name = "read error"
	case slices.Contains([]string{"cat", "tail", "uniq"}, c.Name()):
		name = cant("open", name)
	}
	c.failOn(name, err)
}

func orStdin(names []string) []string {
	if len(names) == 0 {
		return []string{"-"}
	}
	return names
}

// eachInput visits the files that can be opened, or stdin if none is named.
func (c *call) eachInput(ctx context.Context, names []string, visit func(name string, r io.Reader) error) error {
	for _, name := range orStdin(names) {
		file, err := c.open(name)
		if err != nil {
			c.failToOpen(name, err)
			continue
		}
		visitErr := visit(name, c.paced(ctx, file))
		closeErr := file.Close()
		if err := cmp.Or(visitErr, closeErr); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) eachLine(ctx context.Context, names []string, visit func(line string) error) error {
	return c.eachInput(ctx, names, func(_ string, r io.Reader) error { return scanLines(r, visit) })
}

// scanLines keeps carriage returns, as the real tools do.
func scanLines(r io.Reader, visit func(line string) error) error {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 32<<10), proc.MaxRead)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if end := bytes.IndexByte(data, '\n'); end >= 0 {
			return end + 1, data[:end], nil
		}
		if atEOF && len(data) > 0 {
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	for scanner.Scan() {
		if err := visit(scanner.Text()); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return syscall.ENOMEM
	}
	return scanner.Err()
}

// cost is the memory that keeping a line takes. Even an empty one has a header.
func cost(line string) int { return len(line) + 16 }

// writerFunc lets a function take the chunks of an io.Copy.
type writerFunc func(chunk []byte) error

func (f writerFunc) Write(chunk []byte) (int, error) {
	if err := f(chunk); err != nil {
		return 0, err
	}
	return len(chunk), nil
}
