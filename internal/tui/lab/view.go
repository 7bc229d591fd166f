package lab

import (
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
	if s.Current.Rebuilding() {
		return s.rebuildView()
	}
	l := s.layout()
	shell, cursor := s.shellView(l)
	var body []string
	if l.wide {
		body = s.wideBody(l, shell)
	} else {
		body = s.narrowBody(l, shell)
	}
	return strings.Join(body, "\n") + "\n" + s.statusLine(l), cursor
}

// rebuildView shows the brief, the job's steps, and what has been typed for the shell.
func (s *Screen) rebuildView() (string, *tea.Cursor) {
	width := s.Window.Width
	job := s.Current.Job
	text := s.panel.View() + "\n" + strings.Join(jobLines(job, width), "\n")
	body := strings.Join(widget.Fit(text, width, s.bodyHeight()), "\n")
	status := fmt.Sprintf("%.0f s so far.", job.Elapsed().Seconds())
	if !s.shellFocused {
		return body + "\n" + status, nil
	}

	status += " " + label("Shell", true) + theme.Faint.Render(" gets what you type: ")
	typed := s.typeahead.String()
	excess := ansi.StringWidth(status) + ansi.StringWidth(typed) - (width - 1)
	status += ansi.TruncateLeft(typed, max(0, excess), "")
	cursor := tea.NewCursor(min(ansi.StringWidth(status), width-1), s.bodyHeight())
	return body + "\n" + status, cursor
}

func (s *Screen) narrowBody(l layout, shell string) []string {
	parts := []string{s.tabBar(l)}
	switch {
	case s.shellFocused:
		parts = append(parts, shell)
	case s.tab == objectivesTab:
		parts = append(parts, s.objectivesView(l), widget.Rule("", s.Window.Width), s.panel.View())
	default:
		parts = append(parts, s.panel.View())
	}
	return widget.Fit(strings.Join(parts, "\n"), s.Window.Width, s.bodyHeight())
}

func (s *Screen) wideBody(l layout, shell string) []string {
	panelText := s.tabBar(l) + "\n" + s.panel.View()
	if s.Current.GradedLive() {
		panelText = heading("Objectives", false, l.panel.Dx()) + "\n" + s.objectivesView(l) + "\n" + panelText
	}
	panelColumn := widget.Fit(panelText, l.tabBar.Dx(), s.bodyHeight())
	shellText := heading("Shell", s.shellFocused, l.shell.Dx()) + "\n" + shell
	shellColumn := widget.Fit(shellText, l.shell.Dx(), l.shell.Max.Y)
	switch {
	case l.sidePicture.Empty():
		return joinColumns(panelColumn, shellColumn)
	case l.sidePicture.Min.Y > l.shell.Max.Y: // below the shell
		return joinColumns(panelColumn, append(shellColumn, s.sidePictureLines(l)...))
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
	lines := widget.Fit(heading("Picture", false, size.X)+"\n"+s.sidePicture, size.X, size.Y+1)
	if lipgloss.Height(s.sidePicture) > size.Y {
		lines[len(lines)-1] = widget.Pad(theme.Faint.Render("… the Picture tab has the rest"), size.X)
	}
	return lines
}

func (s *Screen) shellView(l layout) (string, *tea.Cursor) {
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

func heading(name string, focused bool, width int) string {
	return widget.Rule(label(name, focused), width)
}
