package tui

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// A pager scrolls text, above a rule that says how far down it is.
type pager struct {
	viewport.Model
	wide bool // has lines that need scrolling sideways
}

func newPager() pager {
	p := pager{Model: viewport.New()}
	// The letters belong to the screens.
	p.KeyMap.Left.SetKeys("left")
	p.KeyMap.Right.SetKeys("right")
	p.KeyMap.PageUp.SetKeys("pgup")
	p.KeyMap.HalfPageDown.SetKeys("ctrl+d")
	return p
}

func (p *pager) resize(width, height int) {
	p.SetWidth(width)
	p.SetHeight(max(1, height-1))
}

func (p *pager) fill(text string) {
	p.SetContent(text)
	p.wide = lipgloss.Width(text) > p.Width()
}

func (p *pager) scroll(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyTop):
		p.GotoTop()
	case key.Matches(press, keyBottom):
		p.GotoBottom()
	default:
		p.Model, _ = p.Update(msg) // A viewport has no commands.
	}
}

func (p *pager) shows(line int) bool { return line >= p.YOffset() && line < p.YOffset()+p.Height() }

func (p *pager) view() string {
	var place string
	if p.wide {
		place = " " + describe(keySideways) + " "
	}
	if !p.AtBottom() {
		place += fmt.Sprintf(" ↓ more (%.0f%%) ", 100*p.ScrollPercent())
	}
	return p.View() + "\n" + rule("", p.Width()-lipgloss.Width(place)) + place
}
