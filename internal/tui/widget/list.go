package widget

import (
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/keys"
)

// ClampIndex returns the nearest valid index of a list, or 0 if the list is empty.
func ClampIndex(index, length int) int {
	return max(0, min(index, length-1))
}

// FirstVisible returns the first line to show of a list, so that the selected line is near the middle.
func FirstVisible(selected, length, height int) int {
	last := length - max(1, height)
	return max(0, min(selected-height/2, last))
}

// CursorStep returns how far a key or the mouse wheel moves the cursor of a list.
func CursorStep(msg tea.Msg, height int) int {
	const allTheWay = 1 << 30
	switch {
	case keys.Match(msg, keys.Up):
		return -1
	case keys.Match(msg, keys.Down):
		return 1
	case keys.Match(msg, keys.PageUp):
		return -height / 2
	case keys.Match(msg, keys.PageDown):
		return height / 2
	case keys.Match(msg, keys.Top):
		return -allTheWay
	case keys.Match(msg, keys.Bottom):
		return allTheWay
	default:
		return WheelStep(msg)
	}
}
