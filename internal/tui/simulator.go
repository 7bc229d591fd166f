package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/sim"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A simulator is the screen of any of them: the inputs stay put, and the result scrolls if it must.
type simulator struct {
	*session
	sim   *sim.Simulator
	pager pager
}

// openSimulator reports whether there is one of that name.
func (s *session) openSimulator(name string) bool {
	opened, err := sim.Open(name)
	if !s.complain(err) {
		s.open(&simulator{session: s, sim: opened, pager: newPager()})
	}
	return err == nil
}

func (s *simulator) title() string { return "Simulator: " + s.sim.Title }

// alone is true of one that the command line opened, with no chapter to go back to.
func (s *simulator) alone() bool { return s.stack[0] == screen(s) }

func (s *simulator) keys() []key.Binding {
	leave := meaning(keyBack, "back to the text")
	if s.alone() {
		leave = meaning(keyBack, "quit")
	}
	keys := []key.Binding{meaning(keyDown, "choose"), keyRaise, leave}
	if !s.pager.AtTop() || !s.pager.AtBottom() {
		keys = append(keys, keyMore)
	}
	for _, shortcut := range s.sim.Shortcuts() {
		keys = append(keys, binding(shortcut.Key, shortcut.Purpose, shortcut.Key))
	}
	return append(keys, keyReset, keyHelp)
}

func (s *simulator) inputs() string { return s.sim.Inputs(min(s.width, maxTextWidth)) }

func (s *simulator) show() {
	s.pager.resize(s.width, s.height-lipgloss.Height(s.inputs()))
	s.pager.fill(s.sim.Result(min(s.width, maxTextWidth), s.pager.Height()))
	s.pager.SetYOffset(s.pager.YOffset()) // A result that shrinks must not leave the window beyond its end.
}

func (s *simulator) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyBack) && s.alone():
		s.command(tea.Quit)
	case key.Matches(press, keyBack):
		s.back()
	case key.Matches(press, keyUp):
		s.sim.Select(-1)
	case key.Matches(press, keyDown):
		s.sim.Select(1)
	case key.Matches(press, keyLower):
		s.change(-1)
	case key.Matches(press, keyRaise):
		s.change(1)
	case key.Matches(press, keyReset):
		s.sim.Reset()
	case s.sim.Press(press.Text):
	default:
		s.pager.scroll(msg)
	}
	s.show()
}

func (s *simulator) change(by int) {
	if err := s.sim.Change(by); err != nil {
		s.notice = theme.Warning.Render("! " + err.Error() + ".")
	}
}

func (s *simulator) view() (string, *tea.Cursor) { return s.inputs() + "\n" + s.pager.view(), nil }
