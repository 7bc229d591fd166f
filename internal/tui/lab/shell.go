package lab

import (
	"context"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/terminal"
	"github.com/podschool/podschool/internal/tui/widget"
)

// Enter opens the lab screen with the shell in focus. After that only ctrl+g or a click takes the focus away,
// even while there is no shell, so that what is typed for the shell never lands elsewhere.
func (s *Screen) Enter() {
	s.Window.Open(s)
	s.focusShell()
}

// SetTypeahead takes what was typed before Start. The shell gets it when it opens.
func (s *Screen) SetTypeahead(typed widget.Typeahead) {
	s.typeahead = typed
}

// CloseShell hangs up on the shell, and drops what was typed for it.
func (s *Screen) CloseShell() {
	if s.Current.Shell != nil {
		s.Current.Shell.HangUp()
	}
	s.Current.Shell = nil
	s.scrollingBack = false
	s.typeahead = nil
	s.forPrompt = nil
	s.awaitsPrompt = false
	s.editor = noEditor
	s.edits = nil
}

// shellAvailable reports whether a shell is open, or can be opened.
func (s *Screen) shellAvailable() bool {
	return s.Current.Shell != nil || s.Current.Running()
}

func (s *Screen) focusShell() {
	if s.Current.Shell == nil && s.Current.Running() {
		s.openShell()
	}
	if !s.shellFocused {
		s.scrollingBack = false
	}
	s.shellFocused = true
	if s.onSheet() && !s.isWide() && s.tab != taskTab {
		s.setTab(taskTab)
	}
	if s.showsOutput {
		s.showsOutput = false
		s.draw()
	}
}

// openShell is quick enough for the loop: it writes a few small files, and does not wait for the prompt.
func (s *Screen) openShell() {
	s.writeFiles()
	typed := s.typeahead
	s.typeahead = nil
	command, err := s.Session.Shell(s.greeting())
	if err != nil {
		s.Window.ShowError(err)
		return
	}
	size := s.layout().shell.Size()
	shell, err := terminal.Start(command, size.X, size.Y, s.Window.Dark)
	if err != nil {
		s.Window.ShowError(fmt.Errorf("%w; set SHELL to one that does", err))
		return
	}
	s.Current.Shell = shell
	s.Window.Tasks.Watch(func(context.Context) { s.runShell(shell) })
	s.forPrompt = typed
	s.awaitsPrompt = true
	s.Window.Tasks.Watch(func(ctx context.Context) { s.typeAtPrompt(ctx, shell) })
}

// typeAtPrompt runs off the loop. What is sent before the prompt would be echoed above the greeting, and then again.
func (s *Screen) typeAtPrompt(ctx context.Context, shell *terminal.Terminal) {
	const longestWait = 2 * time.Second
	select {
	case <-shell.Prompted():
	case <-time.After(longestWait):
	case <-ctx.Done():
		return
	}
	s.Window.Tasks.Post(func() {
		if s.Current.Shell != shell {
			return
		}
		typed := s.forPrompt
		s.forPrompt = nil
		s.awaitsPrompt = false
		for _, msg := range typed {
			s.sendToShell(msg)
		}
	})
}

// runShell runs off the loop until the shell ends.
func (s *Screen) runShell(shell *terminal.Terminal) {
	// Any message makes Bubble Tea call View, which reads the terminal.
	redraw := func() {
		fullScreen := shell.FullScreen()
		s.Window.Tasks.Post(func() { s.followEditor(fullScreen) })
	}
	shell.Run(redraw)
	s.Window.Tasks.Post(func() {
		if s.Current.Shell == shell {
			s.Current.Shell = nil
			s.scrollingBack = false
			s.awaitsPrompt = false
		}
	})
}

// greeting repeats the notes from the start, since a narrow screen shows only the shell.
func (s *Screen) greeting() string {
	lines := s.notes()
	if status := s.Current.Status; status.Reason != "" {
		lines = append(lines, plain.Line("Using the "+status.Cluster+" cluster, because "+status.Reason))
	}
	way := "ctrl+g, then b, shows the brief."
	if s.chapter != nil {
		way = "From here, ctrl+g and then l goes to the chapter."
	}
	if s.Current.Exam != nil {
		way = "ctrl+g, then z, gives the shell the whole screen."
	}
	lines = append(lines, "kubectl and k reach the cluster.", way)
	return strings.Join(lines, "\n")
}

// sendToShell takes a key or a paste. While the lab starts, it keeps them for the shell to come.
func (s *Screen) sendToShell(msg tea.Msg) {
	if s.Current.Shell != nil && len(s.forPrompt) > 0 {
		s.forPrompt.Add(msg) // It must not overtake what is waiting.
		return
	}
	if shell := s.Current.Shell; shell != nil {
		switch msg := msg.(type) {
		case tea.KeyPressMsg:
			shell.SendKey(uv.Key(msg))
		case tea.PasteMsg:
			shell.Paste(msg.Content)
		}
		return
	}
	switch {
	case s.Current.Starting() && keys.IsScroll(msg):
		s.scrollPanel(msg) // The brief is shown in the shell's place.
	case s.Current.Starting():
		s.typeahead.Add(msg)
	case keys.Match(msg, keys.Enter):
		s.focusShell()
	}
}

func (s *Screen) startScrollBack() {
	s.focusShell()
	s.scrollingBack = true
	s.Current.Shell.ScrollBack(s.layout().shell.Dy() / 2)
}

func (s *Screen) handleScrollBackKey(msg tea.KeyPressMsg) {
	shell := s.Current.Shell
	page := s.layout().shell.Dy() - 1
	switch {
	case keys.Match(msg, keys.Up):
		shell.ScrollBack(1)
	case keys.Match(msg, keys.Down):
		shell.ScrollBack(-1)
	case keys.Match(msg, keys.PageUp):
		shell.ScrollBack(page)
	case keys.Match(msg, keys.PageDown):
		shell.ScrollBack(-page)
	case keys.Match(msg, keys.Back, keys.Enter):
		s.scrollingBack = false
		shell.ScrollBack(-shell.View().ScrolledBack)
	default:
		s.scrollingBack = false
		s.sendToShell(msg)
	}
}
