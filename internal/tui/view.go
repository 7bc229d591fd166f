package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

func (m *model) View() tea.View {
	defer m.window.Tasks.Recover()
	view := tea.NewView(fmt.Sprintf("podschool needs %d columns and %d rows.", minWidth, minHeight))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	if m.tooSmall {
		m.sharedView.Store(nil)
		return view
	}

	body, cursor := m.window.Top().View()
	footer := m.footer()
	lines := widget.Fit(m.titleLine()+"\n"+body, m.window.Width, m.window.Height+frameLines-len(footer))
	view.SetContent(strings.Join(append(lines, footer...), "\n"))
	m.share(view.Content)
	if cursor != nil {
		cursor.Y++ // for the title
	}
	view.Cursor = cursor
	return view
}

func (m *model) titleLine() string {
	line := theme.Accent.Bold(true).Render("podschool") + "  "
	if m.watched() {
		line += theme.Warning.Reverse(true).Render(" Your instructor is watching ") + "  "
	}
	return line + theme.Bold.Render(plain.Line(m.window.Top().Title()))
}

// footer returns the lines of the notice, or else one line of keys.
func (m *model) footer() []string {
	if m.window.Notice == "" {
		return []string{keyLine(m.window.Top().Keys(), m.window.Width)}
	}
	lines := strings.Split(theme.Hang("", m.window.Notice, m.window.Width), "\n")
	return lines[:min(len(lines), m.window.Height)]
}

// keyLine lists as many bindings as fit. If the help key is among them, it comes last and is never left out.
func keyLine(bindings []key.Binding, width int) string {
	const separator = "  "
	var others, last []string
	for _, binding := range bindings {
		if binding.Help() == keys.Help.Help() {
			last = []string{keys.Render(binding)}
		} else {
			others = append(others, keys.Render(binding))
		}
	}
	line := strings.Join(last, separator)
	for i := range others {
		longer := strings.Join(slices.Concat(others[:i+1], last), separator)
		if lipgloss.Width(longer) > width {
			break
		}
		line = longer
	}
	return line
}
