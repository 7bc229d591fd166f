package tools

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/podschool/podschool/internal/labapp/proc"
)

func (s *search) searchText(name string, r io.Reader) error {
	var number, matches, afterLeft, lastShown uint
	var held []string // the lines that -B may need
	heldSize := 0
	show := func(number uint, mark, text string) error {
		gap := ""
		if (s.before > 0 || s.after > 0) && s.shown && (lastShown == 0 || number > lastShown+1) {
			gap = "--\n"
		}
		s.shown = true
		lastShown = number
		if s.numbered {
			text = fmt.Sprint(number, mark, text)
		}
		return s.print(gap + s.label(name, mark) + text + "\n")
	}
	showMatch := func(line string) (err error) {
		for i, text := range held {
			err = cmp.Or(err, show(number-uint(len(held)-i), "-", text))
		}
		held = nil
		heldSize = 0
		afterLeft = s.after
		for _, text := range s.shownParts(line) {
			err = cmp.Or(err, show(number, ":", text))
		}
		return err
	}
	err := scanLines(r, func(line string) (err error) {
		number++
		switch {
		case matches < s.limit && s.expression.MatchString(line) != s.invert:
			matches++
			s.found = true
			if s.quiet || s.onlyNames {
				return io.EOF
			}
			if !s.count {
				err = showMatch(line)
			}
		case afterLeft > 0:
			afterLeft--
			err = show(number, "-", line)
		case s.before > 0:
			held = append(held, line)
			heldSize += cost(line)
			for uint(len(held)) > s.before || heldSize > proc.MaxRead {
				heldSize -= cost(held[0])
				held = held[1:]
			}
		}
		if err == nil && matches == s.limit && afterLeft == 0 {
			return io.EOF
		}
		return err
	})
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case s.quiet:
	case s.onlyNames && matches > 0:
		return s.print(name + "\n")
	case s.count && !s.onlyNames:
		return s.print(fmt.Sprint(s.label(name, ":"), matches, "\n"))
	}
	return nil
}

func (s *search) label(name, mark string) string {
	if s.withNames && !s.withoutNames {
		return name + mark
	}
	return ""
}

// shownParts is the whole line, or with -o each match in it.
func (s *search) shownParts(line string) []string {
	if !s.onlyMatch {
		return []string{line}
	}
	const mostMatches = proc.MaxRead / 64
	var parts []string
	for _, match := range s.expression.FindAllStringSubmatch(line, mostMatches) {
		if match[1] != "" {
			parts = append(parts, match[1])
		}
	}
	return parts
}
