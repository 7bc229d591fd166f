// Package assignments is the learner's screen of their class.
package assignments

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

// Deps is what the screen needs from the rest of the program.
type Deps struct {
	Window         *screen.Window
	Class          *state.Class
	Refresh        func()
	OpenAssignment func(protocol.Item)
}

// Screen lists every assignment, below the class's message and rules.
type Screen struct {
	screen.Defaults
	Deps
	cursor int
}

// New returns the screen, with the first assignment selected.
func New(deps Deps) *Screen { return &Screen{Deps: deps} }

func (*Screen) Title() string { return "Your class" }

func (s *Screen) Show() { s.Refresh() }

func (s *Screen) Keys() []key.Binding {
	return []key.Binding{keys.Enter, keys.Down, s.Class.HandKey(), keys.Back, keys.Help}
}

func (s *Screen) selected() int { return widget.ClampIndex(s.cursor, len(s.Class.Items)) }

func (s *Screen) Input(msg tea.Msg) {
	switch {
	case keys.Match(msg, keys.Back):
		s.Window.Back()
	case keys.Match(msg, keys.RaiseHand):
		s.Class.ToggleHand()
	case keys.Match(msg, keys.Enter) && len(s.Class.Items) > 0:
		s.OpenAssignment(s.Class.Items[s.selected()])
	default:
		s.cursor = s.selected() + widget.CursorStep(msg, s.Window.Height)
	}
}

func (s *Screen) View() (string, *tea.Cursor) {
	var lines []string
	for i, item := range s.Class.Items {
		lines = append(lines, widget.ListRow(i == s.selected(), s.Class.AssignmentLine(item), s.Window.Width))
	}
	if len(lines) == 0 {
		lines = []string{"  Nothing is assigned yet."}
	}
	header := s.header()
	first := widget.FirstVisible(s.selected(), len(lines), s.Window.Height-len(header))
	return strings.Join(append(header, lines[first:]...), "\n"), nil
}

func (s *Screen) header() []string {
	lines := append([]string{""}, s.Class.HeaderLines()...)
	notes := strings.TrimSpace(display.TotalMarks(s.Class.Status) + " " + display.Restrictions(s.Class.Setup))
	if err := s.Class.SyncError; err != nil {
		notes = strings.TrimSpace(plain.Line(err.Error()) + ". " + notes)
	}
	if notes != "" {
		wrapped := theme.Hang("  ", notes, s.Window.Width)
		lines = append(lines, strings.Split(wrapped, "\n")...)
	}
	return append(lines, "")
}
