package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// fit cuts and pads text to a rectangle.
func fit(text string, width, height int) []string {
	lines := append(strings.Split(text, "\n"), make([]string, height)...)[:height]
	for i, line := range lines {
		lines[i] = pad(line, width)
	}
	return lines
}

func pad(line string, width int) string {
	if room := width - ansi.StringWidth(line); room >= 0 {
		return line + strings.Repeat(" ", room)
	}
	return ansi.Truncate(line, width, "…")
}

// rule fills a line up after its label.
func rule(label string, width int) string {
	return label + theme.Faint.Render(strings.Repeat("─", max(0, width-ansi.StringWidth(label))))
}

// pointer marks the line that has the cursor, also with no colour.
func pointer(here bool, text string) string {
	if here {
		return theme.Accent.Bold(true).Render("> ") + text
	}
	return "  " + text
}

// firstShown is the first line of a window of some height that keeps a line near its middle.
func firstShown(line, lines, height int) int {
	return max(0, min(line-height/2, lines-max(1, height)))
}

func markdown(text string, width int, dark bool) string {
	rendered, err := lessons.Render(text, min(width, maxTextWidth), dark)
	if err != nil {
		return plain.Text(text) // Markdown reads well enough as it is.
	}
	return rendered
}

// cursorStep is how far a key or the wheel moves the cursor of a list.
func cursorStep(msg tea.Msg, height int) int {
	const allTheWay = 1 << 30
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyUp):
		return -1
	case key.Matches(press, keyDown):
		return 1
	case key.Matches(press, keyPageUp):
		return -height / 2
	case key.Matches(press, keyPageDown):
		return height / 2
	case key.Matches(press, keyTop):
		return -allTheWay
	case key.Matches(press, keyBottom):
		return allTheWay
	}
	wheel, _ := msg.(tea.MouseWheelMsg)
	return wheelStep(wheel)
}
