package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
)

// table is a sheet whose header and columns have been identified.
type table struct {
	header row // has no cells if there is none
	roles  []role
	rows   []row
	names  []int // the columns whose cells, in this order, make a name
	ids    []int
	kinds  map[int]idKind // of those columns
	group  int            // -1 if there is no such column
}

func newTable(s sheet, o Options) (*table, error) {
	if len(s.rows) == 0 {
		return nil, errors.New("it is empty")
	}
	fromClassroom := false
	if o.HeaderLine == nil {
		s, fromClassroom = withoutClassroomTop(s)
	}
	t := &table{}
	t.header, t.rows = splitAtHeader(s, o)
	t.roles = t.header.roles()
	for _, r := range t.sample() {
		for len(t.roles) < min(len(r.cells), maxColumns) {
			t.roles = append(t.roles, unknown)
		}
	}
	var err error
	switch {
	case len(o.NameColumns) > 0:
		t.names, err = t.choose(o.NameColumns)
	case fromClassroom:
		t.names = []int{1, 0}
	default:
		t.names, err = t.nameColumns()
	}
	if err != nil {
		return nil, t.askForColumns(err)
	}
	t.ids = t.idColumns()
	if len(o.IDColumns) > 0 {
		t.ids, err = t.choose(o.IDColumns)
		if err != nil {
			return nil, t.askForColumns(err)
		}
	}
	t.kinds = t.idKinds()
	t.group = t.groupColumn()
	if o.GroupColumn != "" {
		t.group, err = t.column(o.GroupColumn)
		if err != nil {
			return nil, t.askForColumns(err)
		}
	}
	return t, nil
}

// sample returns the first rows, from which the content of each column is guessed.
func (t *table) sample() []row { return t.rows[:min(len(t.rows), topRows)] }

func (t *table) withRole(wanted role) []int {
	var columns []int
	for column, role := range t.roles {
		if role == wanted {
			columns = append(columns, column)
		}
	}
	return columns
}

// nameColumns fails unless the headings and the cells leave only one way to read a name.
func (t *table) nameColumns() ([]int, error) {
	full, err := t.nameColumn(fullName)
	if err != nil {
		return nil, err
	}
	given, err := t.nameColumn(givenName)
	if err != nil {
		return nil, err
	}
	family, err := t.nameColumn(familyName)
	if err != nil {
		return nil, err
	}
	halves := slices.Concat(given, family)
	switch {
	case len(full) > 0 && len(halves) > 0 && t.includes(full[0], halves[0]):
		return full, nil
	case len(halves) == 2:
		return halves, nil
	case len(full) > 0 && len(halves) == 1:
		return slices.Concat(given, full, family), nil
	case len(full) == 0 && len(given) == 0:
		return nil, errors.New("no heading says which column has the names")
	}
	only := slices.Concat(full, given)
	cells := filledCells(t.sample(), only[0])
	if majority(cells, protocol.IsNumber) {
		return nil, fmt.Errorf("%s has numbers, and not names", t.label(only[0]))
	}
	other := t.otherNameColumn()
	if other >= 0 && (len(given) > 0 || majority(cells, isHalfAName)) {
		return nil, fmt.Errorf("%s does not seem to have whole names, and %s may have the rest", t.label(only[0]), t.label(other))
	}
	return only, nil
}

// nameColumn returns the first filled column that has a role, as a list of at most one.
// It fails if another column with that role holds different names.
func (t *table) nameColumn(wanted role) ([]int, error) {
	columns := slices.DeleteFunc(t.withRole(wanted), func(column int) bool {
		return len(t.rows) > 0 && len(filledCells(t.sample(), column)) == 0
	})
	if len(columns) == 0 {
		return nil, nil
	}
	for _, other := range columns[1:] {
		if !t.includes(columns[0], other) {
			return nil, fmt.Errorf("%s and %s could both be the name", t.label(columns[0]), t.label(other))
		}
	}
	return columns[:1], nil
}

// includes reports whether, in most rows, the name in column whole contains the name in column part.
func (t *table) includes(whole, part int) bool {
	rows := slices.DeleteFunc(slices.Clone(t.sample()), func(r row) bool {
		return r.cell(whole) == "" || r.cell(part) == ""
	})
	if len(rows) == 0 {
		return true
	}
	return majority(rows, func(r row) bool {
		long := r.cell(whole)
		short := r.cell(part)
		if hasHan(short) && strings.Contains(long, short) {
			return true
		}
		return protocol.ParseName(short).Like(protocol.ParseName(long)) >= protocol.Part
	})
}

// otherNameColumn returns a column that may hold the rest of the names: one of words under an unknown heading. It returns -1
// if there is none.
func (t *table) otherNameColumn() int {
	for _, column := range t.withRole(unknown) {
		cells := filledCells(t.sample(), column)
		if 2*len(cells) > len(t.sample()) && majority(cells, isWords) {
			return column
		}
	}
	return -1
}

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.ContainsFunc(cell, unicode.IsDigit) && !isAddress(cell)
}

func hasHan(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul) })
}

// isHalfAName reports whether a cell is a single word. Chinese, Japanese and Korean write a whole name as one word, so
// for those it must be a single character.
func isHalfAName(cell string) bool {
	if hasHan(cell) {
		return len([]rune(cell)) == 1
	}
	return !strings.ContainsAny(cell, " ,")
}

// idColumns returns the columns of ids, with e-mail addresses first. A column of distinct addresses counts even under
// an unknown heading.
func (t *table) idColumns() []int {
	columns := slices.Concat(t.withRole(address), t.withRole(identifier))
	for _, column := range t.withRole(unknown) {
		cells := filledCells(t.sample(), column)
		distinct := slices.Compact(slices.Sorted(slices.Values(cells)))
		if majority(cells, isAddress) && len(distinct) == len(cells) {
			columns = append(columns, column)
		}
	}
	return slices.DeleteFunc(columns, func(column int) bool { return slices.Contains(t.names, column) })
}
