package widget

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/tui/screen"
)

// LeftClick returns the position of a click with the left button. The other buttons select and open nothing.
func LeftClick(msg tea.Msg) (image.Point, bool) {
	click, ok := msg.(tea.MouseClickMsg)
	if !ok || click.Button != tea.MouseLeft {
		return image.Point{}, false
	}
	return image.Pt(click.X, click.Y), true
}

// ClickedLine returns the line of a screen whose text was clicked.
func ClickedLine(s screen.Screen, msg tea.Msg) (int, bool) {
	at, ok := LeftClick(msg)
	if !ok {
		return 0, false
	}
	view, _ := s.View()
	return at.Y, OnText(strings.Split(view, "\n"), at)
}

// OnText reports whether a position is on a line's text, and not on the blanks before or after it.
func OnText(lines []string, at image.Point) bool {
	if at.Y < 0 || at.Y >= len(lines) {
		return false
	}
	line := strings.TrimRight(ansi.Strip(lines[at.Y]), " ")
	indent := len(line) - len(strings.TrimLeft(line, " "))
	return indent <= at.X && at.X < ansi.StringWidth(line)
}

// RelativeTo returns a mouse event whose position counts from origin.
func RelativeTo(msg tea.MouseMsg, origin image.Point) tea.MouseMsg {
	mouse := msg.Mouse()
	mouse.X -= origin.X
	mouse.Y -= origin.Y
	switch msg.(type) {
	case tea.MouseClickMsg:
		return tea.MouseClickMsg(mouse)
	case tea.MouseReleaseMsg:
		return tea.MouseReleaseMsg(mouse)
	case tea.MouseWheelMsg:
		return tea.MouseWheelMsg(mouse)
	default:
		return tea.MouseMotionMsg(mouse)
	}
}

// WheelStep returns -1 for the wheel going up, 1 for down, and 0 for any other message.
func WheelStep(msg tea.Msg) int {
	wheel, _ := msg.(tea.MouseWheelMsg)
	switch wheel.Button {
	case tea.MouseWheelUp:
		return -1
	case tea.MouseWheelDown:
		return 1
	default:
		return 0
	}
}
