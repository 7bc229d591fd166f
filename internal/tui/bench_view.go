package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
)

// objectiveLines also gives the objective that each line belongs to.
func (b *bench) objectiveLines(width int) (lines []string, owners []int) {
	for i, result := range b.results(b.lab) {
		label := pointer(b.tab == objectivesTab && i == b.objective, b.markOf(result)+" ")
		for line := range strings.SplitSeq(theme.Hang(label, result.Text, width), "\n") {
			lines, owners = append(lines, line), append(owners, i)
		}
	}
	return lines, owners
}

func (b *bench) markOf(result checkers.Result) string {
	if b.waits(result) {
		return theme.Accent.Render("?")
	}
	return display.Mark(result.Verdict)
}

func (b *bench) view() (string, *tea.Cursor) {
	if b.rebuilding() {
		return b.rebuildView()
	}
	l := b.layout()
	shell, cursor := b.shellView(l)
	objectives, _ := b.objectiveLines(l.objectives.Dx())
	list := strings.Join(objectives[:min(len(objectives), l.objectives.Dy())], "\n")
	var body []string
	switch {
	case l.wide && !b.marked():
		body = b.sideBySide(l, b.tabBar(l)+"\n"+b.pager.view(), shell)
	case l.wide:
		left := strings.Join([]string{heading("Objectives", false, l.tabs.Dx()), list, b.tabBar(l), b.pager.view()}, "\n")
		body = b.sideBySide(l, left, shell)
	case b.inShell:
		body = fit(b.tabBar(l)+"\n"+shell, b.width, b.height-1)
	case b.tab == objectivesTab:
		body = fit(strings.Join([]string{b.tabBar(l), list, rule("", b.width), b.pager.view()}, "\n"), b.width, b.height-1)
	default:
		body = fit(b.tabBar(l)+"\n"+b.pager.view(), b.width, b.height-1)
	}
	return strings.Join(append(body, b.statusLine(l)), "\n"), cursor
}

// rebuildView is the brief, the job, and a line in place of the shell.
func (b *bench) rebuildView() (string, *tea.Cursor) {
	lines := fit(b.pager.view()+"\n"+strings.Join(b.job.lines(b.width), "\n"), b.width, b.height-1)
	last := fmt.Sprintf("%.0f s so far.", b.job.elapsed().Seconds())
	if !b.inShell {
		return strings.Join(append(lines, last), "\n"), nil
	}
	last += " " + label("Shell", true) + theme.Faint.Render(" gets what you type: ")
	typed := b.typeahead.String()
	room := b.width - ansi.StringWidth(last) - 1
	last += ansi.TruncateLeft(typed, max(0, ansi.StringWidth(typed)-room), "")
	return strings.Join(append(lines, last), "\n"), tea.NewCursor(min(ansi.StringWidth(last), b.width-1), b.height-1)
}

func (b *bench) sideBySide(l layout, left, shell string) []string {
	height := b.height - 1
	right := fit(heading("Shell", b.inShell, l.shell.Dx())+"\n"+shell, l.shell.Dx(), l.shell.Max.Y)
	columns := [][]string{fit(left, l.tabs.Dx(), height), right}
	if !l.miniature.Empty() {
		picture := fit(heading("Picture", false, l.miniature.Dx())+"\n"+b.miniature, l.miniature.Dx(), l.miniature.Dy()+1)
		if strings.Count(b.miniature, "\n") >= l.miniature.Dy() {
			picture[len(picture)-1] = pad(theme.Faint.Render("… the Picture tab has the rest"), l.miniature.Dx())
		}
		if len(right) < height {
			columns[1] = append(right, picture...)
		} else {
			columns = append(columns, picture)
		}
	}
	lines, border := columns[0], theme.Faint.Render(" │ ")
	for _, column := range columns[1:] {
		for y := range lines {
			lines[y] += border + column[y]
		}
	}
	return lines
}

func (b *bench) shellView(l layout) (string, *tea.Cursor) {
	if b.shell == nil {
		return theme.Hang("", b.whyNoShell(), l.shell.Dx()), nil
	}
	view := b.shell.View()
	if view.Back > 0 {
		note := lipgloss.NewStyle().Reverse(true).Render(fmt.Sprintf(" %d lines back ", view.Back))
		view.Lines[0] = pad(strings.TrimRight(view.Lines[0], " "), l.shell.Dx()-lipgloss.Width(note)) + note
	}
	if view.Cursor == nil || !b.inShell || b.asking() {
		return strings.Join(view.Lines, "\n"), nil
	}
	return strings.Join(view.Lines, "\n"), tea.NewCursor(l.shell.Min.X+view.Cursor.X, l.shell.Min.Y+view.Cursor.Y)
}

func (b *bench) whyNoShell() string {
	switch {
	case b.running():
		return "The shell has ended. Press enter for another."
	case b.starting():
		return "The shell opens once the lab is ready, and gets what you type: " + b.typeahead.String()
	}
	return strings.Join(append(b.notes(), "There is no shell, since the lab is not running."), "\n")
}

// label has brackets if the keys go there.
func label(name string, focused bool) string {
	if focused {
		return theme.Accent.Bold(true).Render("[" + name + "]")
	}
	return theme.Faint.Render(" " + name + " ")
}

func heading(name string, focused bool, width int) string { return rule(label(name, focused), width) }

func (b *bench) tabsIn(l layout) []tab {
	if l.wide {
		return b.pages()
	}
	return append([]tab{shellTab}, b.pages()...)
}

func (b *bench) tabBar(l layout) (bar string) {
	for _, t := range b.tabsIn(l) {
		if l.wide && b.inShell && t == b.tab {
			bar += theme.Bold.Underline(true).Render(" " + tabs[t].name + " ")
		} else {
			bar += label(tabs[t].name, b.inShell && t == shellTab || !b.inShell && t == b.tab)
		}
	}
	return rule(bar, l.tabs.Dx())
}

func (b *bench) tabAt(x int) (tab, bool) {
	for _, t := range b.tabsIn(b.layout()) {
		x -= len(tabs[t].name) + 2
		if x < 0 {
			return t, true
		}
	}
	return 0, false
}
