package tools

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A span is a range of positions, which count from 1.
type span struct{ first, last int }

func cut(ctx context.Context, c *call) error {
	delimiter := c.flags.StringP("d", "d", "\t", "")
	onlyDelimited := c.option("s")
	fields := c.flags.StringP("f", "f", "", "")
	characters := c.flags.StringP("c", "c", "", "")
	names, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	spans, err := parseSpans(cmp.Or(*fields, *characters))
	if err != nil {
		return err
	}
	if *fields == "" {
		*delimiter = "" // It splits a line into characters.
	}
	return c.eachLine(ctx, names, func(line string) error {
		if !strings.Contains(line, *delimiter) {
			if *onlyDelimited {
				return nil
			}
			return c.print(line + "\n")
		}
		var kept strings.Builder
		position := 0
		for field := range strings.SplitSeq(line, *delimiter) {
			position++
			if slices.ContainsFunc(spans, func(s span) bool { return s.first <= position && position <= s.last }) {
				kept.WriteString(field + *delimiter)
			}
		}
		return c.print(strings.TrimSuffix(kept.String(), *delimiter) + "\n")
	})
}

func parseSpans(list string) (spans []span, err error) {
	if list == "" {
		return nil, errors.New("expected a list of bytes, characters, or fields")
	}
	for item := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(cmp.Or(from, "1"))
		last, lastErr := strconv.Atoi(cmp.Or(to, strconv.Itoa(math.MaxInt)))
		if firstErr != nil || lastErr != nil || item == "" {
			return nil, invalidNumber(item)
		}
		spans = append(spans, span{first, last})
	}
	return spans, nil
}
