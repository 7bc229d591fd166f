// Package display turns reports, plans, boards and the like into the text that both the command line and the TUI show.
package display

import (
	"fmt"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/tui/theme"
)

const dayLayout = "Mon 2 Jan"

// Mark is one cell that shows a verdict without its colour too. The empty verdict is "not checked".
func Mark(verdict checkers.Verdict) string {
	switch verdict {
	case checkers.Passed:
		return theme.Good.Render("✓")
	case checkers.Failed:
		return theme.Bad.Render("✗")
	case checkers.Settling:
		return theme.Warning.Render("~")
	case checkers.Broken:
		return theme.Warning.Render("!")
	default:
		return theme.Faint.Render("·")
	}
}

// Done is the mark of something that is finished, or not.
func Done(done bool) string {
	if done {
		return Mark(checkers.Passed)
	}
	return Mark("")
}

func outOf(done, total int) string {
	if total == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", done, total)
}
