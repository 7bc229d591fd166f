package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

// help lists every key of the screen below it.
type help struct {
	*session
	listed []key.Binding
	pager  pager
}

func newHelp(s *session, listed []key.Binding) *help {
	return &help{session: s, listed: listed, pager: newPager()}
}

func (*help) title() string       { return "Keys" }
func (*help) keys() []key.Binding { return []key.Binding{keyBack, keyScroll} }

func (h *help) show() {
	lines := []string{""}
	for _, b := range h.listed {
		lines = append(lines, "  "+theme.Accent.Render(pad(b.Help().Key, 12))+b.Help().Desc)
	}
	lines = append(lines, "", theme.Hang("  ", "The mouse scrolls and clicks; hold shift to select text. "+
		"In a lab's shell every key goes to the shell but ctrl+g, which is sent by pressing it twice. "+
		"A hint, an early debrief, a reset and a stop need ctrl+g in the panel too. Elsewhere, ctrl+c quits and keeps the lab.", min(h.width, maxTextWidth)))
	h.pager.resize(h.width, h.height)
	h.pager.fill(strings.Join(lines, "\n"))
}

func (h *help) input(msg tea.Msg) {
	if press, _ := msg.(tea.KeyPressMsg); key.Matches(press, keyBack, keyHelp, keyEnter) {
		h.back()
	} else {
		h.pager.scroll(msg)
	}
}

func (h *help) view() (string, *tea.Cursor) { return h.pager.view(), nil }
