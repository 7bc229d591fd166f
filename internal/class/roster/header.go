package roster

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

const (
	topRows    = 50  // among which the header is looked for
	maxColumns = 500 // among which the names and ids are looked for
)

func (s sheet) top() []row { return s.rows[:min(len(s.rows), topRows)] }

func (r row) roles() []role {
	roles := make([]role, min(len(r.cells), maxColumns))
	for column := range roles {
		roles[column] = roleOf(r.cell(column))
	}
	return roles
}

// findHeader returns the first row with the most headings of names and ids, and their number, which may be 0.
func findHeader(rows []row) (header row, headings int) {
	for i, r := range rows {
		columns := r.knownColumns()
		if len(columns) > headings && (len(columns) > 1 || isHeaderAlone(rows, i, columns[0])) {
			header, headings = r, len(columns)
		}
	}
	return header, headings
}

func (r row) knownColumns() []int {
	var columns []int
	for column, role := range r.roles() {
		if role != unknown && role != unrelated {
			columns = append(columns, column)
		}
	}
	return columns
}

// severalCells is in a line that another separator would split. "Lovelace, Ada" has a space after its comma.
var severalCells = regexp.MustCompile(`,\S|[;|]`)

// isHeaderAlone judges a row with one known heading, which may also be a title, "Participants", or a role, "Student".
func isHeaderAlone(rows []row, at, column int) bool {
	r := rows[at]
	if at+1 == len(rows) {
		return at == 0
	}
	next := rows[at+1]
	switch {
	case r.holdsIDs() || slices.Contains(next.knownColumns(), column):
		return false
	case r.filled() > 1:
		return at == 0 || rows[at-1].cell(column) != r.cell(column)
	case strings.HasSuffix(headingKey(r.cell(column)), "name"):
		return len(next.cells) <= len(r.cells) || next.holdsIDs()
	}
	return next.filled() == 1 && !severalCells.MatchString(next.cell(0))
}

// holdsIDs is true of a row with an address or a long number, which no header has.
func (r row) holdsIDs() bool {
	for column := range min(len(r.cells), maxColumns) {
		cell := r.cell(column)
		if isAddress(cell) || protocol.IsNumber(cell) && len(cell) > 4 {
			return true
		}
	}
	return false
}

var addressPattern = regexp.MustCompile(`^\S+@\S+\.\S+$`)

func isAddress(cell string) bool { return addressPattern.MatchString(cell) }

func splitAtHeader(s sheet, o Options) (header row, below []row) {
	line := headerLine(s.top(), o)
	for i, r := range s.rows {
		switch {
		case r.line == line:
			header = r
		case r.line > line:
			return header, s.rows[i:]
		}
	}
	return header, nil
}

// headerLine is 0 for a sheet that has learners from its first row.
func headerLine(rows []row, o Options) int {
	if o.HeaderLine != nil {
		return *o.HeaderLine
	}
	if header, headings := findHeader(rows); headings > 0 {
		return header.line
	}
	// The headings may be in a language that is not known. They are the fullest row above the first id.
	above := rows
	if at := slices.IndexFunc(rows, row.holdsIDs); at >= 0 {
		above = rows[:at]
	}
	if len(above) == 0 {
		return 0
	}
	fullest := slices.MaxFunc(above, func(a, b row) int { return a.filled() - b.filled() })
	if fullest.filled() == 1 && most(rows, func(r row) bool { return r.filled() > 1 }) {
		return 0 // It is a title.
	}
	return fullest.line
}

// withoutClassroomTop knows the sheet that Google Classroom copies grades to, and leaves only its learners.
// It has no headings above its last names, first names and addresses.
func withoutClassroomTop(s sheet) (_ sheet, found bool) {
	_, headings := findHeader(s.top())
	first := slices.IndexFunc(s.top(), func(r row) bool { return isAddress(r.cell(2)) })
	if headings > 0 || first < 1 || headingKey(s.rows[first-1].cell(0)) != "classaverage" {
		return s, false
	}
	s.rows = s.rows[first:]
	return s, true
}
