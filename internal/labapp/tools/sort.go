package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/podschool/podschool/internal/labapp/proc"
)

func sortLines(ctx context.Context, c *call) error {
	numeric := c.option("n")
	reverse := c.option("r")
	unique := c.option("u")
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	var lines []string
	size := 0
	err = c.eachLine(ctx, names, func(line string) error {
		size += cost(line)
		if size > proc.MaxRead {
			return syscall.ENOMEM
		}
		lines = append(lines, line)
		return nil
	})
	if err != nil {
		return err
	}
	if c.failed {
		return proc.Exit(2)
	}
	compare := strings.Compare
	if *numeric {
		compare = func(a, b string) int { return cmp.Compare(leadingNumber(a), leadingNumber(b)) }
	}
	slices.SortFunc(lines, func(a, b string) int { return cmp.Or(compare(a, b), strings.Compare(a, b)) })
	if *unique {
		lines = slices.CompactFunc(lines, func(a, b string) bool { return compare(a, b) == 0 })
	}
	if *reverse {
		slices.Reverse(lines)
	}
	return c.printLines(lines)
}

func (c *call) printLines(lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	return c.print(strings.Join(lines, "\n") + "\n")
}

func leadingNumber(line string) float64 {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeft(strings.TrimPrefix(line, "-"), "0123456789")
	rest = strings.TrimLeft(strings.TrimPrefix(rest, "."), "0123456789")
	number, _ := strconv.ParseFloat(line[:len(line)-len(rest)], 64) // A line without one counts as zero.
	return number
}

func uniq(ctx context.Context, c *call) error {
	counted := c.option("c")
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	if len(names) > 1 {
		return c.usage()
	}
	previous := ""
	repeats := 0
	flush := func() error {
		switch {
		case repeats == 0:
			return nil
		case *counted:
			return c.print(fmt.Sprintf("%7d %s\n", repeats, previous))
		}
		return c.print(previous + "\n")
	}
	err = c.eachLine(ctx, names, func(line string) (err error) {
		if line != previous {
			err = flush()
			previous = line
			repeats = 0
		}
		repeats++
		return err
	})
	if err != nil {
		return err
	}
	return flush()
}
