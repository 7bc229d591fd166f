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

// findHeader returns the first row with the most recognized headings, and how many it has. That may be 0.
func findHeader(rows []row) (header row, headings int) {
	for i, r := range rows {
		columns := r.knownColumns()
		if len(columns) > headings && (len(columns) > 1 || isHeaderWithOneHeading(rows, i, columns[0])) {
			header = r
			headings = len(columns)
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

// severalCells matches a line that another separator would split. "Lovelace, Ada" does not match, because of the
// space.
var severalCells = regexp.MustCompile(`,\S|[;|]`)

// isHeaderWithOneHeading decides whether a row with only one known heading is the header. It could also be a title
// ("Participants") or a learner's role ("Student").
func isHeaderWithOneHeading(rows []row, at, column int) bool {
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

// holdsIDs reports whether a row has an e-mail address or a long number, which no header has.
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

// headerLine returns the line number of the header, or 0 if the sheet has none.
func headerLine(rows []row, o Options) int {
	if o.HeaderLine != nil {
		return *o.HeaderLine
	}
	if header, headings := findHeader(rows); headings > 0 {
		return header.line
	}
	// The headings may be in an unknown language. Assume that they are the fullest row above the first id.
	above := rows
	if at := slices.IndexFunc(rows, row.holdsIDs); at >= 0 {
		above = rows[:at]
	}
	if len(above) == 0 {
		return 0
	}
	fullest := slices.MaxFunc(above, func(a, b row) int { return a.filled() - b.filled() })
	if fullest.filled() == 1 && majority(rows, func(r row) bool { return r.filled() > 1 }) {
		return 0 // It is a title.
	}
	return fullest.line
}

// withoutClassroomTop recognizes Google Classroom's grade export, and drops the rows above its learners. That export
// has no headings for its first three columns: last name, first name and address.
func withoutClassroomTop(s sheet) (sheet, bool) {
	_, headings := findHeader(s.top())
	first := slices.IndexFunc(s.top(), func(r row) bool { return isAddress(r.cell(2)) })
	if headings > 0 || first < 1 || headingKey(s.rows[first-1].cell(0)) != "classaverage" {
		return s, false
	}
	s.rows = s.rows[first:]
	return s, true
}
