// Package preview is the screen of a lab that has not been started.
package preview

import (
	"context"
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/widget"
)

// Deps is what the preview needs from the rest of the program.
type Deps struct {
	Window    *screen.Window
	Session   *session.Session
	Current   *state.CurrentLab
	LabScreen LabScreen
}

// LabScreen replaces the preview when the lab starts.
type LabScreen interface {
	screen.Screen
	Sync(state.LabRecord)
	Start(session.Request)
	SetTypeahead(widget.Typeahead)
}

// Screen shows a lab's brief, and starts the lab.
type Screen struct {
	screen.Defaults
	Deps
	// Started is called once the lab screen has taken the preview's place.
	Started func()

	request session.Request
	pager   widget.Pager
	renders screen.Sequence
	confirm widget.Confirmation
	// launching is true while Launch finds out whether a lab is running. What is typed meanwhile is for the shell.
	launching bool
	typeahead widget.Typeahead
}

// New returns the preview of the requested lab.
func New(request session.Request, deps Deps) *Screen {
	return &Screen{Deps: deps, Started: func() {}, request: request, pager: widget.NewPager()}
}

// Launch opens the preview and starts the lab at once, unless it has to ask about one that is running.
func (s *Screen) Launch() {
	s.launching = true
	s.Window.Open(s)
	s.Window.Tasks.Go(func(ctx context.Context) {
		record := state.ReadLab(ctx, s.Session)
		s.Window.Tasks.Post(func() {
			s.launching = false
			s.LabScreen.Sync(record)
			if s.Window.Top() == screen.Screen(s) {
				s.start()
			}
		})
	})
}

func (s *Screen) Title() string { return widget.LabTitle(s.request.Lab) }

func (s *Screen) Captures(msg tea.KeyPressMsg) bool {
	return s.confirm.Active() || s.launching && !keys.Match(msg, keys.Interrupt)
}

func (s *Screen) Keys() []key.Binding {
	if s.confirm.Active() {
		return s.confirm.Keys()
	}
	start := keys.As(keys.Enter, "start on a fresh cluster")
	return []key.Binding{start, keys.Scroll, keys.Back, keys.PageDown, keys.Bottom, keys.Help}
}

func (s *Screen) Show() {
	width := s.Window.Width
	dark := s.Window.Dark
	s.pager.Resize(width, s.Window.Height-1)
	render := func() string { return widget.LabBrief(s.request.Lab, width, dark) }
	screen.Render(s.Window.Tasks, &s.renders, render, s.pager.SetText)
}

func (s *Screen) Input(msg tea.Msg) {
	_, isMouse := msg.(tea.MouseMsg)
	switch {
	case s.confirm.Active():
		s.confirm.Input(msg)
		// The learner never asked for a playground's preview, so a no leads back to where they were.
		if !s.confirm.Active() && !s.request.Lab.Graded() && s.Window.Top() == screen.Screen(s) {
			s.Window.Back()
		}
	case s.launching && !isMouse:
		s.typeahead.Add(msg)
	case keys.Match(msg, keys.Enter):
		// A solved lab is discarded without asking. Launch does ask, since one stray letter can open a playground.
		if s.Current.Solved() {
			s.request.Discard = true
		}
		s.start()
	case keys.Match(msg, keys.Back):
		s.Window.Back()
	default:
		s.pager.Scroll(msg)
	}
}

func (s *Screen) start() {
	typed := s.typeahead
	s.typeahead = nil
	switch {
	case s.Current.Job != nil:
		s.Window.ShowError(errors.New("the last lab is busy; wait for that, or cancel it there"))
	case (s.Current.Running() || s.Current.Lost()) && !s.request.Discard:
		s.confirm.Ask(s.Current.DiscardQuestion(), func() {
			s.request.Discard = true
			s.start()
		})
	default:
		s.LabScreen.Start(s.request)
		s.LabScreen.SetTypeahead(typed)
		s.Window.Replace(s, s.LabScreen)
		s.Started()
	}
}

func (s *Screen) View() (string, *tea.Cursor) {
	return s.pager.View() + "\n" + s.statusLine(), nil
}

func (s *Screen) statusLine() string {
	switch {
	case s.confirm.Active():
		return s.confirm.View()
	case s.request.Exam != nil:
		return "The clock starts when the cluster is ready."
	case s.request.Lab.Graded():
		return fmt.Sprintf("Not running. Allow about %d minutes.", s.request.Lab.Minutes)
	default:
		return "Not running."
	}
}
