package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

// choose resolves the columns that the instructor named, by heading or by number. A value may be a comma-separated
// list.
func (t *table) choose(choices []string) ([]int, error) {
	var columns []int
	for _, choice := range choices {
		parts := []string{choice}
		if len(t.withHeading(choice)) == 0 {
			parts = strings.Split(choice, ",")
		}
		for _, part := range parts {
			column, err := t.column(strings.TrimSpace(part))
			if err != nil {
				return nil, err
			}
			if !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
		}
	}
	return columns, nil
}

func (t *table) column(choice string) (int, error) {
	number, err := strconv.Atoi(choice)
	if err == nil && 1 <= number && number <= len(t.roles) {
		return number - 1, nil
	}
	columns := t.withHeading(choice)
	switch len(columns) {
	case 0:
		return 0, fmt.Errorf("it has no column %q", choice)
	case 1:
		return columns[0], nil
	}
	return 0, fmt.Errorf("%d columns are headed %q, so it takes a number", len(columns), choice)
}

// withHeading returns the columns that have a heading.
func (t *table) withHeading(heading string) []int {
	var columns []int
	for column := range t.roles {
		if heading != "" && protocol.Fold(t.header.cell(column)) == protocol.Fold(heading) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (t *table) label(column int) string {
	if t.header.cell(column) == "" {
		return fmt.Sprint("column ", column+1)
	}
	return `"` + t.header.cell(column) + `"`
}

func (t *table) labels(columns []int) []string {
	var labels []string
	for _, column := range columns {
		labels = append(labels, t.label(column))
	}
	return labels
}

// askForColumns adds to an error the list of columns, and the flags that choose among them.
func (t *table) askForColumns(cause error) error {
	const listed = 30
	var list strings.Builder
	for column := range min(len(t.roles), listed) {
		fmt.Fprintf(&list, "\n%4d  %s", column+1, t.header.cell(column))
		if cells := filledCells(t.sample(), column); len(cells) > 0 {
			fmt.Fprintf(&list, " (such as %s)", protocol.Clip(cells[len(cells)/2], 40))
		}
	}
	if len(t.roles) > listed {
		fmt.Fprintf(&list, "\n      and %d more", len(t.roles)-listed)
	}
	header := "If the file has a header, give its line with --header-line."
	if t.header.line > 0 {
		header = fmt.Sprintf("If line %d is not the header, give the right one with --header-line, or 0 for none.", t.header.line)
	}
	return fmt.Errorf("%w. Its columns are:%s\nChoose them by heading or by number, as in --name-column 1,2 --id-column 3.\n%s", cause, &list, header)
}
