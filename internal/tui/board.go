package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
)

// A board is the whole class or, with a cause, those who have it. The cursor stays on its line as others come and go.
type board struct {
	*desk
	cause    *string
	key      string
	at       int // the line that had the key
	sideways int
}

func (b *board) group() protocol.Group {
	at := slices.IndexFunc(b.board.Groups, func(g protocol.Group) bool { return g.Cause == *b.cause })
	if at < 0 {
		return protocol.Group{Gist: "this cause now"}
	}
	return b.board.Groups[at]
}

func (b *board) title() string {
	if b.cause != nil {
		return b.titled(b.group().String())
	}
	return b.titled(b.board.Name)
}

func (b *board) shown() []display.BoardLine {
	if b.cause == nil {
		return b.lines
	}
	lines := []display.BoardLine{{}}
	for _, seat := range b.group().Seats {
		lines = append(lines, display.BoardLine{Key: fmt.Sprint(seat), Seat: seat, Text: display.SeatAndName(b.row(seat)) + display.TimeStuck(b.board, b.row(seat))})
	}
	return lines
}

func (b *board) show() {
	if at := slices.IndexFunc(b.shown(), func(line display.BoardLine) bool { return line.Key == b.key }); at >= 0 && b.key != "" {
		b.at = at
	}
}

func (b *board) selected() display.BoardLine {
	if lines := b.shown(); b.at < len(lines) {
		return lines[b.at]
	}
	return display.BoardLine{}
}

// move stops only on lines that open, and on the first and the last, so that all can be scrolled to.
func (b *board) move(by int) {
	lines := b.shown()
	if by == 0 || len(lines) == 0 {
		return
	}
	b.at = max(0, min(b.at+by, len(lines)-1))
	for lines[b.at].Key == "" && b.at > 0 && b.at < len(lines)-1 {
		b.at += max(-1, min(by, 1))
	}
	b.key = lines[b.at].Key
}

func (b *board) keys() []key.Binding {
	leave := meaning(keyBack, "quit")
	if b.cause != nil {
		leave = keyBack
	}
	return slices.Concat([]key.Binding{keyDown, keyEnter}, b.seatKeys(b.selected().Seat), []key.Binding{leave, keyPageDown, keySideways, keyBottom, keyHelp})
}

func (b *board) input(msg tea.Msg) {
	const stride = 24 // eight assignments
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyBack) && b.cause == nil:
		b.command(tea.Quit)
	case key.Matches(press, keyBack):
		b.back()
	case key.Matches(press, b.seatKeys(b.selected().Seat)...):
		b.seatInput(b.selected().Seat, press)
	case key.Matches(press, keyEnter) && b.selected().Group != nil:
		group := &board{desk: b.desk, cause: &b.selected().Group.Cause}
		group.move(1)
		b.open(group)
	case key.Matches(press, keyEnter) && b.selected().Seat > 0:
		b.open(newEvidence(b.desk, b.selected().Seat))
	case key.Matches(press, keyLower):
		b.sideways = max(0, b.sideways-stride)
	case key.Matches(press, keyRaise):
		b.sideways = min(b.sideways+stride, 3*len(b.board.Items)/stride*stride)
	default:
		b.move(cursorStep(msg, b.height))
	}
}

func (b *board) view() (string, *tea.Cursor) {
	all := b.shown()
	first := firstShown(b.at, len(all), b.height)
	var lines []string
	for i, line := range all[first:min(len(all), first+b.height)] {
		if line.Key != "" {
			line.Text = pointer(first+i == b.at, line.Text)
		}
		if line.Grid {
			line.Text = ansi.Truncate(line.Text, display.GridStart, "") + ansi.TruncateLeft(line.Text, display.GridStart+b.sideways, "")
		}
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n"), nil
}
