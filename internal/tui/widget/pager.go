package widget

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/tui/keys"
)

// A Pager scrolls text. Its last line is a rule that says how much more there is.
type Pager struct {
	viewport.Model
	wide bool // some lines need scrolling sideways
}

// NewPager returns an empty pager.
func NewPager() Pager {
	p := Pager{Model: viewport.New()}
	// The viewport's default keys include letters, which the screens need.
	p.KeyMap.Left.SetKeys("left")
	p.KeyMap.Right.SetKeys("right")
	p.KeyMap.PageUp.SetKeys("pgup")
	p.KeyMap.HalfPageDown.SetKeys("ctrl+d")
	return p
}

// Resize sets the size, including the rule.
func (p *Pager) Resize(width, height int) {
	p.SetWidth(width)
	p.SetHeight(max(1, height-1))
}

// SetText replaces the text.
func (p *Pager) SetText(text string) {
	p.SetContent(text)
	p.wide = lipgloss.Width(text) > p.Width()
}

// SetLines is SetText for a long text whose width is known already.
func (p *Pager) SetLines(lines []string, width int) {
	p.SetContentLines(slices.Clone(lines))
	p.wide = width > p.Width()
}

// Scroll handles a key or the mouse wheel.
func (p *Pager) Scroll(msg tea.Msg) {
	switch {
	case keys.Match(msg, keys.Top):
		p.GotoTop()
	case keys.Match(msg, keys.Bottom):
		p.GotoBottom()
	default:
		p.Model, _ = p.Update(msg) // A viewport has no commands.
	}
}

// Visible reports whether a line of the text is in view.
func (p *Pager) Visible(line int) bool {
	return p.YOffset() <= line && line < p.YOffset()+p.Height()
}

// View returns the visible lines and the rule.
func (p *Pager) View() string {
	var hint string
	if p.wide {
		hint = " " + keys.Render(keys.Sideways) + " "
	}
	if !p.AtBottom() {
		hint += fmt.Sprintf(" ↓ more (%.0f%%) ", 100*p.ScrollPercent())
	}
	return p.Model.View() + "\n" + Rule("", p.Width()-lipgloss.Width(hint)) + hint
}
