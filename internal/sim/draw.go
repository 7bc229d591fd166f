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

// wrap wraps text to width, with a label before the first line and the other lines indented under it.
func wrap(label, text string, width int) []string {
	return strings.Split(theme.Hang(label, text, width), "\n")
}

// padLines pads lines to a height, so that the rest of the screen does not move when a text's length changes.
func padLines(height int, lines []string) []string {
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

// gauge draws a bar. It is empty only at zero, and full only when part equals whole.
func gauge(part, whole, cells int) string {
	full := part * cells / whole
	if part > 0 {
		full = max(full, 1)
	}
	return theme.Accent.Render(strings.Repeat("█", full)) + theme.Faint.Render(strings.Repeat("░", cells-full))
}

// axis draws a label at every multiple of every.
func axis(cells, every int, label func(cell int) string) string {
	var line string
	for cell := 0; cell < cells; cell += every {
		line = pad(line, cell) + label(cell)
	}
	return theme.Faint.Render(line)
}
