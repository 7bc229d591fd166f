package tools

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A portion is how much of a file head or tail prints.
type portion struct {
	count   int64
	inBytes bool
	sign    string // "+" has tail count from the start, and "-" has head count from the end
}

func (c *call) parsePortion() (portion, []string, error) {
	lines := c.flags.StringP("lines", "n", "10", "")
	size := c.flags.StringP("bytes", "c", "", "")
	args := slices.Clone(c.Args[1:])
	for i, arg := range args {
		isValue := i > 0 && (strings.HasSuffix(args[i-1], "n") || strings.HasSuffix(args[i-1], "c")) && args[i-1][0] == '-'
		if len(arg) > 1 && arg[0] == '-' && isDigits(arg[1:]) && !isValue {
			args[i] = "-n" + arg[1:]
		}
	}
	names, err := c.parse(args, 0)
	if err != nil {
		return portion{}, nil, err
	}
	text := cmp.Or(*size, *lines)
	parts := regexp.MustCompile(`^([+-]?)(\d{1,12})([kKmM]?)$`).FindStringSubmatch(text)
	if parts == nil {
		return portion{}, nil, invalidNumber(text)
	}
	count, err := strconv.ParseInt(parts[2], 10, 64)
	count <<= map[string]int{"k": 10, "m": 20}[strings.ToLower(parts[3])]
	return portion{count: count, inBytes: *size != "", sign: parts[1]}, names, err
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// copyFirst streams the portion, so that a line may be of any length.
func (p portion) copyFirst(w io.Writer, r *bufio.Reader) error {
	if p.inBytes {
		_, err := io.Copy(w, io.LimitReader(r, p.count))
		return err
	}
	for left := p.count; left > 0; {
		piece, readErr := r.ReadSlice('\n')
		_, err := w.Write(piece)
		if err != nil || errors.Is(readErr, io.EOF) {
			return err
		}
		if readErr == nil {
			left--
		} else if !errors.Is(readErr, bufio.ErrBufferFull) {
			return readErr
		}
	}
	return nil
}

// titlePrinter returns a function that names the file that follows, if there are several.
func (c *call) titlePrinter(names []string) func(name string) error {
	gap := ""
	return func(name string) error {
		if len(names) < 2 {
			return nil
		}
		title := gap + "==> " + name + " <==\n"
		gap = "\n"
		return c.print(title)
	}
}

func head(ctx context.Context, c *call) error {
	part, names, err := c.parsePortion()
	if err != nil {
		return err
	}
	title := c.titlePrinter(names)
	return c.eachInput(ctx, names, func(name string, r io.Reader) error {
		if err := title(name); err != nil {
			return err
		}
		if part.sign == "-" {
			return part.splitLast(c.Stdout, io.Discard, r)
		}
		return part.copyFirst(c.Stdout, bufio.NewReaderSize(r, 32<<10))
	})
}
