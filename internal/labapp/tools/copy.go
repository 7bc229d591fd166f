package tools

import (
	"cmp"
	"context"
	"fmt"
	"io"
)

func cat(ctx context.Context, c *call) error {
	numbered := c.option("n")
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	if *numbered {
		number := 0
		return c.eachLine(ctx, names, func(line string) error {
			number++
			return c.print(fmt.Sprintf("%6d\t%s\n", number, line))
		})
	}
	return c.eachInput(ctx, names, func(_ string, r io.Reader) error {
		_, err := io.Copy(c.Stdout, r)
		return err
	})
}

func tee(ctx context.Context, c *call) (err error) {
	appending := c.option("a")
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	mode := replaceFile
	outputs := []io.Writer{c.Stdout}
	if *appending {
		mode = appendFile
	}
	for _, name := range names {
		file, problem := c.OpenFile(c.Abs(name), mode, 0o644)
		if problem != nil {
			c.failOn(name, problem)
			continue
		}
		defer func() { err = cmp.Or(err, file.Close()) }()
		outputs = append(outputs, file)
	}
	_, err = io.Copy(io.MultiWriter(outputs...), c.paced(ctx, c.Stdin))
	return err
}
