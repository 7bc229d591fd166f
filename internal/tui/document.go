package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
)

// A document is a text to scroll, which is made off the loop each time that it is shown.
type document struct {
	*session
	name    string
	text    func(width int, dark bool) (string, error)
	pager   pager
	renders latest
}

func newDocument(s *session, name string, text func(width int, dark bool) (string, error)) *document {
	return &document{session: s, name: name, text: text, pager: newPager()}
}

func (d *document) title() string { return d.name }

func (*document) keys() []key.Binding {
	return []key.Binding{keyScroll, keyBack, keyPageDown, keyBottom, keyHelp}
}

func (d *document) show() {
	width, dark := min(d.width, maxTextWidth), d.dark
	d.pager.resize(d.width, d.height)
	newest(d.session, &d.renders, func() (string, error) { return d.text(width, dark) }, func(text string) { d.pager.fill("\n" + text) })
}

func (d *document) input(msg tea.Msg) {
	if press, _ := msg.(tea.KeyPressMsg); key.Matches(press, keyBack) {
		d.back()
	} else {
		d.pager.scroll(msg)
	}
}

func (d *document) view() (string, *tea.Cursor) { return d.pager.view(), nil }

func newStanding(s *session) *document {
	return newDocument(s, "Progress", func(width int, _ bool) (string, error) {
		standing, err := s.app.Study.Summary(s.ctx)
		return display.Summary(standing, width), err
	})
}
