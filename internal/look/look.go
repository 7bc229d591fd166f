// Package look words and colours what the command line and the TUI both show.
package look

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/checkers"
)

// The styles use the terminal's own palette, so they suit a light or a dark background.
var (
	Bold    = lipgloss.NewStyle().Bold(true)
	Faint   = lipgloss.NewStyle().Faint(true)
	Good    = lipgloss.NewStyle().Foreground(lipgloss.Green)
	Bad     = lipgloss.NewStyle().Foreground(lipgloss.Red)
	Warning = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
	Accent  = lipgloss.NewStyle().Foreground(lipgloss.Cyan)
)

// Mark is one cell that shows a verdict without its colour too. The empty verdict is "not checked".
func Mark(verdict checkers.Verdict) string {
	switch verdict {
	case checkers.Passed:
		return Good.Render("✓")
	case checkers.Failed:
		return Bad.Render("✗")
	case checkers.Settling:
		return Warning.Render("~")
	case checkers.Broken:
		return Warning.Render("!")
	}
	return Faint.Render("·")
}

// Hang wraps text to width, with label before the first line and blanks before the others.
func Hang(label, text string, width int) string {
	const noBreakHyphen = "\u2011" // keeps an object's name on one line
	indent := ansi.StringWidth(label)
	wrapped := ansi.Wrap(strings.ReplaceAll(text, "-", noBreakHyphen), max(10, width-indent), "")
	return label + strings.NewReplacer(noBreakHyphen, "-", "\n", "\n"+strings.Repeat(" ", indent)).Replace(wrapped)
}
