package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// view draws the matches, the selection and the field over the pager's lines.
func (r *reader) view() (string, *tea.Cursor) {
	if r.page.lines == nil {
		return "", nil
	}
	lines, top, query := strings.Split(r.pager.view(), "\n"), r.pager.YOffset(), r.query()
	for i := range min(len(lines)-1, len(r.page.lines)-top) {
		if r.pager.XOffset() > 0 {
			break
		}
		if query != nil {
			lines[i] = lipgloss.StyleRanges(lines[i], r.page.matchesOn(top+i, query)...)
		}
		if current, ok := r.current(); ok && top+i == current.first {
			lines[i] = pointer(true, ansi.TruncateLeft(lines[i], 2, ""))
		}
	}
	if !r.searching {
		return strings.Join(lines, "\n"), nil
	}
	cursor := r.field.Cursor()
	lines[len(lines)-1], cursor.Y = r.field.View(), len(lines)-1
	return strings.Join(lines, "\n"), cursor
}
