package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A table is a sheet, with what its columns are for.
type table struct {
	header row // has no cells if there is none
	roles  []role
	rows   []row
	names  []int // the columns whose cells, in this order, make a name
	ids    []int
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
	}
	if err != nil {
		return nil, t.askForColumns(err)
	}
	return t, nil
}

// sample is the rows by which columns are judged.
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
	var found [3][]int
	for i, role := range []role{fullName, givenName, familyName} {
		found[i] = slices.DeleteFunc(t.withRole(role), func(column int) bool {
			return len(t.rows) > 0 && len(values(t.sample(), column)) == 0
		})
		for _, other := range found[i] {
			if other != found[i][0] && !t.includes(found[i][0], other) {
				return nil, fmt.Errorf("%s and %s could both be the name", t.label(found[i][0]), t.label(other))
			}
		}
		found[i] = found[i][:min(1, len(found[i]))]
	}
	full, given, family := found[0], found[1], found[2]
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
	cells := values(t.sample(), only[0])
	if most(cells, protocol.IsNumber) {
		return nil, fmt.Errorf("%s has numbers, and not names", t.label(only[0]))
	}
	other := t.otherHalf()
	if other >= 0 && (len(given) > 0 || most(cells, isHalfAName)) {
		return nil, fmt.Errorf("%s does not seem to have whole names, and %s may have the rest", t.label(only[0]), t.label(other))
	}
	return only, nil
}

// includes is true if the names in one column have those of another in them.
func (t *table) includes(whole, part int) bool {
	rows := slices.DeleteFunc(slices.Clone(t.sample()), func(r row) bool { return r.cell(whole) == "" || r.cell(part) == "" })
	return len(rows) == 0 || most(rows, func(r row) bool {
		a, b := r.cell(whole), r.cell(part)
		return protocol.ParseName(b).Like(protocol.ParseName(a)) >= protocol.Part || hasHan(b) && strings.Contains(a, b)
	})
}

// otherHalf returns a column of words under a heading that is not known, or -1.
func (t *table) otherHalf() int {
	for _, column := range t.withRole(unknown) {
		cells := values(t.sample(), column)
		if 2*len(cells) > len(t.sample()) && most(cells, isWords) {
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

// isHalfAName is true of one word. Chinese, Japanese and Korean write a whole name as one, of two characters or more.
func isHalfAName(cell string) bool {
	if hasHan(cell) {
		return len([]rune(cell)) == 1
	}
	return !strings.ContainsAny(cell, " ,")
}

// idColumns has addresses first. Under any heading that is not someone else's, a column of addresses counts.
func (t *table) idColumns() []int {
	columns := slices.Concat(t.withRole(address), t.withRole(identifier))
	for _, column := range t.withRole(unknown) {
		cells := values(t.sample(), column)
		distinct := slices.Compact(slices.Sorted(slices.Values(cells)))
		if most(cells, isAddress) && len(distinct) == len(cells) {
			columns = append(columns, column)
		}
	}
	return slices.DeleteFunc(columns, func(column int) bool { return slices.Contains(t.names, column) })
}
