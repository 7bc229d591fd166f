package tui

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// leftClick is the place of a click with the left button. The other buttons select and open nothing.
func leftClick(msg tea.Msg) (at image.Point, ok bool) {
	click, ok := msg.(tea.MouseClickMsg)
	return image.Pt(click.X, click.Y), ok && click.Button == tea.MouseLeft
}

// clickedLine is the line of a screen whose text was clicked on. The blanks before and after a line's text belong to nothing.
func clickedLine(s screen, msg tea.Msg) (y int, ok bool) {
	at, ok := leftClick(msg)
	if !ok {
		return 0, false
	}
	view, _ := s.view()
	return at.Y, onText(strings.Split(view, "\n"), at)
}

func onText(lines []string, at image.Point) bool {
	if at.Y < 0 || at.Y >= len(lines) {
		return false
	}
	line := strings.TrimRight(ansi.Strip(lines[at.Y]), " ")
	indent := len(line) - len(strings.TrimLeft(line, " "))
	return indent <= at.X && at.X < ansi.StringWidth(line)
}

// moved shifts a mouse event into the coordinates of a part of the screen.
func moved(msg tea.MouseMsg, x, y int) tea.MouseMsg {
	mouse := msg.Mouse()
	mouse.X, mouse.Y = mouse.X+x, mouse.Y+y
	switch msg.(type) {
	case tea.MouseClickMsg:
		return tea.MouseClickMsg(mouse)
	case tea.MouseReleaseMsg:
		return tea.MouseReleaseMsg(mouse)
	case tea.MouseWheelMsg:
		return tea.MouseWheelMsg(mouse)
	}
	return tea.MouseMotionMsg(mouse)
}

// wheelStep is -1 for up, 1 for down, and 0 sideways.
func wheelStep(msg tea.MouseWheelMsg) int {
	return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
}
