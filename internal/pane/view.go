package pane

import (
	"image"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/plain"
)

// A View is the pane's screen. Its lines hold text and styles, and nothing else that a program sent.
type View struct {
	Lines  []string
	Cursor *image.Point // nil if it is hidden
	Back   int          // lines scrolled back
}

// View draws the screen as it is.
func (p *Pane) View() View {
	p.lock.Lock()
	defer p.lock.Unlock()
	view := View{Back: p.back}
	line := make(uv.Line, p.terminal.Width())
	for y := range p.terminal.Height() {
		for x := range line {
			line[x] = p.cellAt(x, y-p.back)
		}
		view.Lines = append(view.Lines, line.Render())
	}
	if p.back == 0 && !p.terminal.CursorHidden() {
		view.Cursor = new(p.terminal.CursorPosition())
	}
	return view
}

// cellAt counts the scrollback's rows as negative.
func (p *Pane) cellAt(x, y int) uv.Cell {
	cell := p.terminal.CellAt(x, y)
	if y < 0 {
		cell = p.terminal.ScrollbackCellAt(x, p.terminal.ScrollbackLen()+y)
	}
	if cell == nil {
		return uv.EmptyCell
	}
	return uv.Cell{Content: plain.Text(cell.Content), Style: cell.Style, Width: cell.Width}
}
