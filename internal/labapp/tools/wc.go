package tools

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
)

// counts are the lines, words and bytes, in the order that wc prints them.
type counts [3]int64

func wc(ctx context.Context, c *call) error {
	wanted := []*bool{c.option("l"), c.option("w"), c.option("c")}
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	show := func(n counts, name string) error {
		var columns []string
		for i, count := range n {
			if *wanted[i] || c.flags.NFlag() == 0 {
				columns = append(columns, fmt.Sprintf("%9d", count))
			}
		}
		if len(columns) == 1 && len(names) < 2 {
			columns[0] = strings.TrimSpace(columns[0])
		}
		if len(names) > 0 {
			columns = append(columns, name)
		}
		return c.print(strings.Join(columns, " ") + "\n")
	}
	var total counts
	err = c.eachInput(ctx, names, func(name string, r io.Reader) error {
		n, err := countText(r)
		if err != nil {
			return err
		}
		for i := range n {
			total[i] += n[i]
		}
		return show(n, name)
	})
	if err != nil || len(names) < 2 {
		return err
	}
	return show(total, "total")
}

func countText(r io.Reader) (counts, error) {
	var lines, words int64
	afterSpace := true
	size, err := io.Copy(writerFunc(func(chunk []byte) error {
		lines += int64(bytes.Count(chunk, []byte("\n")))
		for _, b := range chunk {
			space := b == ' ' || '\t' <= b && b <= '\r'
			if afterSpace && !space {
				words++
			}
			afterSpace = space
		}
		return nil
	}), r)
	return counts{lines, words, size}, err
}
