package tools

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"syscall"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const followInterval = 250 * time.Millisecond

type followedFile struct {
	name string
	io.Reader
}

func tail(ctx context.Context, c *call) error {
	follow := c.option("f")
	followName := c.option("F")
	part, names, err := c.parsePortion()
	if err != nil {
		return err
	}
	title := c.titlePrinter(names)
	var files []followedFile
	for _, name := range orStdin(names) {
		file, err := c.open(name)
		if err != nil {
			c.failToOpen(name, err)
			continue
		}
		defer file.Close()
		titleErr := title(name)
		copyErr := part.copyLast(c.Stdout, c.paced(ctx, file))
		if err := cmp.Or(titleErr, copyErr); err != nil {
			return err
		}
		files = append(files, followedFile{name, file})
	}
	if len(files) == 0 {
		return errors.New("no files")
	}
	if (*follow || *followName) && len(names) > 0 {
		return c.follow(ctx, files, title)
	}
	return nil
}

func (c *call) follow(ctx context.Context, files []followedFile, title func(string) error) error {
	shown := files[len(files)-1].name
	buffer := make([]byte, 32<<10)
	for {
		if err := pause(ctx, followInterval); err != nil {
			return err
		}
		for _, file := range files {
			show := writerFunc(func(chunk []byte) (err error) {
				if shown != file.name {
					shown = file.name
					err = title(file.name)
				}
				return cmp.Or(err, c.print(string(chunk)))
			})
			if _, err := io.CopyBuffer(show, c.paced(ctx, file), buffer); err != nil {
				return err
			}
		}
	}
}

func (p portion) copyLast(w io.Writer, r io.Reader) error {
	if p.sign != "+" {
		return p.splitLast(io.Discard, w, r)
	}
	buffered := bufio.NewReader(r)
	p.count--
	if err := p.copyFirst(io.Discard, buffered); err != nil {
		return err
	}
	_, err := io.Copy(w, buffered)
	return err
}

// splitLast writes the portion at the end of r to last, and all before it to before.
func (p portion) splitLast(before, last io.Writer, r io.Reader) error {
	var kept []byte
	_, err := io.Copy(writerFunc(func(chunk []byte) error {
		kept = append(kept, chunk...)
		start := p.startOfLast(kept)
		_, err := before.Write(kept[:start])
		kept = kept[start:]
		if len(kept) > proc.MaxRead {
			return syscall.ENOMEM
		}
		return err
	}), r)
	if err == nil && len(kept) > 0 {
		_, err = last.Write(kept)
	}
	return err
}

func (p portion) startOfLast(data []byte) int {
	if p.inBytes {
		return int(max(0, int64(len(data))-p.count))
	}
	start := len(data)
	for left := p.count; left > 0 && start > 0; left-- {
		start = bytes.LastIndexByte(data[:start-1], '\n') + 1
	}
	return start
}
