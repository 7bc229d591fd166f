package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/lessons"
)

// A pager scrolls text, above a rule that says how far down it is.
type pager struct {
	viewport.Model
	wide bool // has lines that need scrolling sideways
}

func newPager() pager {
	p := pager{Model: viewport.New()}
	p.KeyMap.Left.SetKeys("left") // h and d belong to the lab.
	p.KeyMap.HalfPageDown.SetKeys("ctrl+d")
	return p
}

// fill keeps the reader's place, as a share of the text, when the text is wrapped anew.
func (p *pager) fill(text string, width, height int) {
	place := float64(p.YOffset()) / float64(max(1, p.TotalLineCount()))
	p.SetWidth(width)
	p.SetHeight(max(1, height-1))
	p.SetContent(text)
	p.wide = lipgloss.Width(text) > width
	p.SetYOffset(int(place*float64(p.TotalLineCount()) + 0.5))
}

func (p *pager) scroll(msg tea.KeyPressMsg) {
	switch {
	case key.Matches(msg, keyTop):
		p.GotoTop()
	case key.Matches(msg, keyBottom):
		p.GotoBottom()
	default:
		p.Model, _ = p.Update(msg) // A viewport has no commands.
	}
}

func (p *pager) view() string {
	var place string
	if p.wide {
		place = " " + helpLine([]key.Binding{keySideways}) + " "
	}
	if !p.AtBottom() {
		place += fmt.Sprintf(" ↓ more (%.0f%%) ", 100*p.ScrollPercent())
	}
	return p.View() + "\n" + look.Faint.Render(strings.Repeat("─", max(0, p.Width()-lipgloss.Width(place)))) + place
}

func (s *session) markdown(text string, indent int) string {
	rendered, err := lessons.Render(text, s.textWidth()-indent, s.dark)
	if err != nil {
		return plain.Text(text) // Markdown reads well enough as it is.
	}
	return rendered
}
