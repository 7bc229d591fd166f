package roster

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/podschool/podschool/internal/class/protocol"
)

const (
	maxRows  = 2 * protocol.MaxSeats // that are not empty
	maxCells = 5_000_000
)

var errTooLarge = fmt.Errorf("it has more than the limit of %d rows or %d cells; keep only the learners' names and ids", maxRows, maxCells)

// A sheet is the rows of a CSV file, or of one sheet of a workbook, without the empty ones.
type sheet struct {
	name  string
	rows  []row
	cells int
}

type row struct {
	line  int
	cells []string
}

func (s *sheet) add(line int, cells []string) error {
	s.cells += len(cells)
	r := row{line, cells}
	if r.filled() > 0 {
		s.rows = append(s.rows, r)
	}
	if len(s.rows) > maxRows || s.cells > maxCells {
		return errTooLarge
	}
	return nil
}

// cell returns a cell's text, safe to print. It drops the direction marks that exports put around right-to-left names.
func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	text := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Bidi_Control, c) || c == '\u200b' || c == '\ufeff' {
			return -1
		}
		return c
	}, r.cells[column])
	return norm.NFC.String(protocol.Clip(text, protocol.MaxName))
}

func (r row) filled() int {
	count := 0
	for _, cell := range r.cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// filledCells returns the cells of a column that are not empty.
func filledCells(rows []row, column int) []string {
	var all []string
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			all = append(all, cell)
		}
	}
	return all
}

// majority reports whether more than half of the items pass a test.
func majority[T any](items []T, test func(T) bool) bool {
	count := 0
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return 2*count > len(items)
}
