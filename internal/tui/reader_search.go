package tui

import (
	"regexp"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

func (r *reader) editSearch(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyEnter):
		r.searching, r.match = false, -1
		r.find(1)
	case key.Matches(press, keyEscape):
		r.searching = false
		r.field.Reset()
	default:
		r.field, _ = r.field.Update(msg) // Its commands blink, and read the clipboard.
	}
}

// query is nil if nothing is searched for.
func (r *reader) query() *regexp.Regexp {
	words := strings.Fields(regexp.QuoteMeta(plain.Line(r.field.Value())))
	if len(words) == 0 {
		return nil
	}
	return regexp.MustCompile(`(?i)` + strings.Join(words, `\s+`))
}

// matchesOn gives the columns of each match that begins on a line. A phrase may go on in the next.
func (p page) matchesOn(line int, query *regexp.Regexp) (found []lipgloss.Range) {
	text := ansi.Strip(p.lines[line])
	for _, match := range query.FindAllStringIndex(ansi.Strip(strings.Join(p.lines[line:min(line+2, len(p.lines))], " ")), -1) {
		if match[0] < len(text) {
			from, to := ansi.StringWidth(text[:match[0]]), ansi.StringWidth(text[:min(match[1], len(text))])
			found = append(found, lipgloss.NewRange(from, to, lipgloss.NewStyle().Reverse(true)))
		}
	}
	return found
}

// find goes down or up from the last match, or from the screen's top, and around the ends.
func (r *reader) find(direction int) {
	query, from, count := r.query(), r.match, len(r.page.lines)
	if query == nil {
		return
	} else if !r.pager.shows(from) {
		from = r.pager.YOffset() - direction
	}
	for i := 1; i <= count; i++ {
		if line := (from + i*direction + 2*count) % count; r.page.matchesOn(line, query) != nil {
			r.match = line
			r.goTo(line - r.pager.Height()/3)
			return
		}
	}
	r.notice = theme.Warning.Render("The chapter has no such words.")
}
