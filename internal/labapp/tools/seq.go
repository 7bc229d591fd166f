package tools

import (
	"bufio"
	"context"
	"fmt"
	"strconv"
	"strings"
)

// seq has no flags, so that a number may be negative.
func seq(ctx context.Context, c *call) error {
	args := c.Args[1:]
	switch len(args) {
	case 1:
		args = []string{"1", "1", args[0]}
	case 2:
		args = []string{args[0], "1", args[1]}
	case 3:
	default:
		return c.usage()
	}
	var numbers [3]float64
	decimals := 0
	for i, arg := range args {
		var err error
		numbers[i], err = strconv.ParseFloat(arg, 64)
		if err != nil {
			return c.usage()
		}
		if i < 2 {
			_, fraction, _ := strings.Cut(arg, ".")
			decimals = max(decimals, len(fraction))
		}
	}
	first := numbers[0]
	step := numbers[1]
	last := numbers[2]
	const rounding = 1e-9 // Without it, steps of 0.1 would miss 0.3.
	out := bufio.NewWriter(c.Stdout)
	for i := 0; float64(i) <= (last-first)/step+rounding && ctx.Err() == nil; i++ {
		if _, err := fmt.Fprintf(out, "%.*f\n", decimals, first+float64(i)*step); err != nil {
			return err
		}
		if i%1000 == 999 {
			c.Step(ctx)
		}
	}
	return out.Flush()
}
