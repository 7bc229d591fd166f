package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

func (s *Screen) View() (string, *tea.Cursor) {
	l := s.layout()
	shell, shellCursor := s.shellView(l)
	panel, panelCursor := s.panelView(l)
	if !l.objectives.Empty() {
		panel = s.objectivesView(l) + "\n" + widget.Rule("", l.panel.Dx()) + "\n" + panel
	}
	var body string
	switch {
	case l.wide:
		body = strings.Join(s.wideBody(l, panel, shell), "\n")
	case s.Current.Rebuilding():
		body = stack(l, panel, label("Shell", s.shellFocused), shell)
	case l.stacked:
		body = s.stackedBody(l, panel, shell)
	case s.shellFocused:
		body = shell
	case !l.output.Empty():
		body = stack(l, panel, label("Shell: s shows all of it", false), lastLines(shell, l.output.Dy()))
	default:
		body = panel
	}
	// The root pads each line, so only their number matters here.
	lines := make([]string, s.bodyHeight())
	copy(lines, strings.Split(s.tabBar(l)+"\n"+body, "\n"))
	status, statusCursor := s.statusView(l)
	return strings.Join(append(lines, status), "\n"), cmp.Or(statusCursor, shellCursor, panelCursor)
}

// stack puts a part with a heading below the panel.
func stack(l layout, panel, heading, part string) string {
	lines := widget.Fit(panel, l.panel.Dx(), l.panel.Dy())
	lines = append(lines, widget.Rule(heading, l.panel.Dx()), part)
	return strings.Join(lines, "\n")
}

// stackedBody puts the shell's heading on the panel's own rule, which saves a line.
func (s *Screen) stackedBody(l layout, panel, shell string) string {
	lines := widget.Fit(panel, l.panel.Dx(), l.panel.Dy())
	heading := label("Shell", s.shellFocused)
	rule := &lines[len(lines)-1]
	*rule = heading + ansi.TruncateLeft(*rule, ansi.StringWidth(heading), "")
	return strings.Join(append(lines, shell), "\n")
}

// lastLines leaves out the empty lines at the end of a screen.
func lastLines(text string, count int) string {
	lines := strings.Split(text, "\n")
	for len(lines) > 0 && strings.TrimSpace(ansi.Strip(lines[len(lines)-1])) == "" {
		lines = lines[:len(lines)-1]
	}
	return strings.Join(lines[max(0, len(lines)-count):], "\n")
}

// statusView shows, while the lab starts, what has been typed for the shell.
func (s *Screen) statusView(l layout) (string, *tea.Cursor) {
	if s.showsPass() {
		return s.passView(), nil
	}
	if !s.Current.Rebuilding() {
		return s.statusLine(l), nil
	}
	width := s.Window.FullWidth
	status := fmt.Sprintf("%.0f s so far.", s.Current.Job.Elapsed().Seconds())
	if !s.shellFocused && len(s.typeahead) == 0 {
		return status, nil
	}
	prompt := " The shell will get: "
	if len(s.typeahead) == 0 {
		prompt = " You can type ahead: "
	}
	status += theme.Faint.Render(prompt)
	typed := s.typeahead.String()
	excess := ansi.StringWidth(status) + ansi.StringWidth(typed) - (width - 1)
	if excess > 0 {
		typed = ansi.TruncateLeft(typed, excess+1, "…")
	}
	status += typed
	if !s.shellFocused {
		return status, nil
	}
	return status, tea.NewCursor(min(ansi.StringWidth(status), width-1), s.bodyHeight())
}

func (s *Screen) wideBody(l layout, panel, shell string) []string {
	panelColumn := widget.Fit(panel, l.panel.Dx(), s.bodyHeight()-1)
	shellColumn := widget.Fit(shell, l.shell.Dx(), l.shell.Dy())
	switch {
	case l.sidePicture.Empty():
		return joinColumns(panelColumn, shellColumn)
	case l.sidePicture.Min.Y > l.shell.Max.Y: // below the shell
		heading := widget.Rule(label("Picture", false), l.sidePicture.Dx())
		return joinColumns(panelColumn, slices.Concat(shellColumn, []string{heading}, s.sidePictureLines(l)))
	default:
		return joinColumns(panelColumn, shellColumn, s.sidePictureLines(l))
	}
}

// joinColumns puts columns of the same height side by side.
func joinColumns(first []string, others ...[]string) []string {
	border := theme.Faint.Render(" │ ")
	lines := slices.Clone(first)
	for _, column := range others {
		for y := range lines {
			lines[y] += border + column[y]
		}
	}
	return lines
}

func (s *Screen) objectivesView(l layout) string {
	lines, _ := s.objectiveLines(l.objectives.Dx())
	return strings.Join(lines[:min(len(lines), l.objectives.Dy())], "\n")
}

func (s *Screen) sidePictureLines(l layout) []string {
	size := l.sidePicture.Size()
	lines := widget.Fit(s.sidePicture, size.X, size.Y)
	if lipgloss.Height(s.sidePicture) > size.Y {
		lines[len(lines)-1] = widget.Pad(theme.Faint.Render("… the Picture tab has the rest"), size.X)
	}
	return lines
}

func (s *Screen) shellView(l layout) (string, *tea.Cursor) {
	if s.Current.Rebuilding() {
		return strings.Join(jobLines(s.Current.Job, l.shell.Dx()), "\n"), nil
	}
	if s.Current.Shell == nil {
		return theme.Hang("", s.noShellText(), l.shell.Dx()), nil
	}
	view := s.Current.Shell.View()
	if view.ScrolledBack > 0 {
		note := lipgloss.NewStyle().Reverse(true).Render(fmt.Sprintf(" %d lines back ", view.ScrolledBack))
		firstLine := strings.TrimRight(view.Lines[0], " ")
		view.Lines[0] = widget.Pad(firstLine, l.shell.Dx()-lipgloss.Width(note)) + note
	}
	text := strings.Join(view.Lines, "\n")
	if view.Cursor == nil || !s.shellFocused || s.confirm.Active() {
		return text, nil
	}
	at := view.Cursor.Add(l.shell.Min)
	return text, tea.NewCursor(at.X, at.Y)
}

func (s *Screen) noShellText() string {
	switch {
	case s.Current.Running():
		return "The shell has ended. Press enter for another."
	case s.Current.Starting():
		return "The shell opens once the lab is ready, and gets what you type: " + s.typeahead.String()
	default:
		return strings.Join(append(s.notes(), "There is no shell, since the lab is not running."), "\n")
	}
}

// label puts brackets around the name of the part that has the focus.
func label(name string, focused bool) string {
	if focused {
		return theme.Accent.Bold(true).Render("[" + name + "]")
	}
	return theme.Faint.Render(" " + name + " ")
}
