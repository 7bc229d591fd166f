package terminal

import (
	"image"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/plain"
)

// A View is the terminal's screen. Its lines hold text and styles, and nothing else that a program sent.
type View struct {
	Lines        []string
	Cursor       *image.Point // nil if it is hidden
	ScrolledBack int          // lines
}

// View draws the screen as it is.
func (t *Terminal) View() View {
	t.mu.Lock()
	defer t.mu.Unlock()
	view := View{ScrolledBack: t.scrolledBack}
	line := make(uv.Line, t.emulator.Width())
	for y := range t.emulator.Height() {
		for x := range line {
			line[x] = t.cellAt(x, y-t.scrolledBack)
		}
		view.Lines = append(view.Lines, line.Render())
	}
	if t.scrolledBack == 0 && !t.emulator.CursorHidden() {
		view.Cursor = new(t.emulator.CursorPosition())
	}
	return view
}

// cellAt counts the scrollback's rows as negative.
func (t *Terminal) cellAt(x, y int) uv.Cell {
	cell := t.emulator.CellAt(x, y)
	if y < 0 {
		cell = t.emulator.ScrollbackCellAt(x, t.emulator.ScrollbackLen()+y)
	}
	if cell == nil {
		return uv.EmptyCell
	}
	return uv.Cell{Content: plain.Text(cell.Content), Style: cell.Style, Width: cell.Width}
}
