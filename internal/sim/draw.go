package sim

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

// The marks that begin a sentence about the outcome.
var (
	good    = theme.Good.Render("✓") + " "
	bad     = theme.Bad.Render("✗") + " "
	warning = theme.Warning.Render("!") + " "
)

var blank = []string{""}

// wrap gives the lines of a text that hangs from a label.
func wrap(label, text string, width int) []string {
	return strings.Split(theme.Hang(label, text, width), "\n")
}

// atLeast keeps room for a text whose length changes, so that what is around it stays put.
func atLeast(height int, lines []string) []string {
	return append(lines, make([]string, max(0, height-len(lines)))...)
}

func heading(text string, width int) string { return theme.Faint.Render(pad(text, width)) }

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
}

func pointer(here bool) string {
	if here {
		return theme.Accent.Bold(true).Render("> ")
	}
	return "  "
}

// gauge shows anything above nothing, and is full only when the part is the whole.
func gauge(part, whole, cells int) string {
	full := part * cells / whole
	if part > 0 {
		full = max(full, 1)
	}
	return theme.Accent.Render(strings.Repeat("█", full)) + theme.Faint.Render(strings.Repeat("░", cells-full))
}

// axis has a label every so many cells.
func axis(cells, every int, label func(cell int) string) string {
	var line string
	for cell := 0; cell < cells; cell += every {
		line = pad(line, cell) + label(cell)
	}
	return theme.Faint.Render(line)
}
