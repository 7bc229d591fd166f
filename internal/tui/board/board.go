package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/widget"
)

const (
	columnWidth = 3 // of an assignment in the grid
	gridStep    = 8 * columnWidth
)

// boardScreen shows the whole class, or the learners who are stuck on one cause.
type boardScreen struct {
	screen.Defaults
	class  *class
	cause  *string // nil for the whole class
	cursor int
	// selectedKey identifies the selected line, so that the cursor stays on it as others come and go.
	selectedKey string
	gridOffset  int
}

func (b *boardScreen) group() protocol.Group {
	for _, group := range b.class.board.Groups {
		if group.Cause == *b.cause {
			return group
		}
	}
	return protocol.Group{Gist: "this cause now"}
}

func (b *boardScreen) Title() string {
	if b.cause != nil {
		return b.class.title(b.group().String())
	}
	return b.class.title(b.class.board.Name)
}

func (b *boardScreen) lines() []display.BoardLine {
	if b.cause == nil {
		return b.class.lines
	}
	lines := []display.BoardLine{{}}
	for _, seat := range b.group().Seats {
		row := b.class.row(seat)
		text := display.SeatAndName(row) + display.TimeStuck(b.class.board, row)
		lines = append(lines, display.BoardLine{Key: strconv.Itoa(seat), Seat: seat, Text: text})
	}
	return lines
}

func (b *boardScreen) Show() {
	if b.selectedKey == "" {
		return
	}
	index := slices.IndexFunc(b.lines(), func(line display.BoardLine) bool { return line.Key == b.selectedKey })
	if index >= 0 {
		b.cursor = index
	}
}

func (b *boardScreen) selected() display.BoardLine {
	lines := b.lines()
	if b.cursor >= len(lines) {
		return display.BoardLine{}
	}
	return lines[b.cursor]
}

// move stops only on lines that can be opened, and on the first and the last, so that every line can be scrolled to.
func (b *boardScreen) move(by int) {
	lines := b.lines()
	if by == 0 || len(lines) == 0 {
		return
	}
	direction := cmp.Compare(by, 0)
	b.cursor = widget.ClampIndex(b.cursor+by, len(lines))
	for lines[b.cursor].Key == "" && b.cursor > 0 && b.cursor < len(lines)-1 {
		b.cursor += direction
	}
	b.selectedKey = lines[b.cursor].Key
}

func (b *boardScreen) Keys() []key.Binding {
	leave := keys.Back
	if b.cause == nil {
		leave = keys.As(keys.Back, "quit")
	}
	bindings := []key.Binding{keys.Down, keys.Enter}
	bindings = append(bindings, b.class.seatKeys(b.selected().Seat)...)
	return append(bindings, leave, keys.PageDown, keys.Sideways, keys.Bottom, keys.Help)
}

func (b *boardScreen) Input(msg tea.Msg) {
	window := b.class.window
	selected := b.selected()
	switch {
	case keys.Match(msg, keys.Back) && b.cause == nil:
		window.Run(tea.Quit)
	case keys.Match(msg, keys.Back):
		window.Back()
	case keys.Match(msg, b.class.seatKeys(selected.Seat)...):
		b.class.seatInput(selected.Seat, msg)
	case keys.Match(msg, keys.Enter) && selected.Group != nil:
		group := &boardScreen{class: b.class, cause: &selected.Group.Cause}
		group.move(1)
		window.Open(group)
	case keys.Match(msg, keys.Enter) && selected.Seat > 0:
		window.Open(newRecord(b.class, selected.Seat))
	case keys.Match(msg, keys.Left):
		b.gridOffset = max(0, b.gridOffset-gridStep)
	case keys.Match(msg, keys.Right):
		gridWidth := columnWidth * len(b.class.board.Items)
		b.gridOffset = min(b.gridOffset+gridStep, gridWidth-gridWidth%gridStep)
	default:
		b.move(widget.CursorStep(msg, window.Height))
	}
}

func (b *boardScreen) View() (string, *tea.Cursor) {
	lines := b.lines()
	height := b.class.window.Height
	first := widget.FirstVisible(b.cursor, len(lines), height)
	var visible []string
	for i := first; i < min(len(lines), first+height); i++ {
		text := lines[i].Text
		if lines[i].Key != "" {
			text = widget.Row(i == b.cursor, text)
		}
		if lines[i].Grid {
			name := ansi.Truncate(text, display.GridStart, "")
			text = name + ansi.TruncateLeft(text, display.GridStart+b.gridOffset, "")
		}
		visible = append(visible, text)
	}
	return strings.Join(visible, "\n"), nil
}
