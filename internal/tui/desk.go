package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A desk is the instructor's view of the class, which the board's screens share.
type desk struct {
	*session
	client *protocol.Client
	board  protocol.Board
	lines  []display.BoardLine
	lost   error
}

// watch runs off the loop, and goes on through a restart of the server.
func (d *desk) watch() {
	for goOn := true; goOn; goOn = await.Pause(d.ctx, protocol.BoardPoll) == nil {
		ctx, cancel := await.Within(d.ctx, 5*time.Second)
		board, err := d.client.Board(ctx)
		cancel()
		lines := display.Board(board)
		d.post(func() {
			d.lost = err
			if err == nil {
				d.board, d.lines = board, lines
				d.top().show()
			}
		})
	}
}

func (d *desk) titled(name string) string {
	if d.lost != nil {
		return name + ": the server does not answer, so this is out of date"
	}
	return name
}

func (d *desk) row(seat int) (row protocol.Row) {
	if at, ok := slices.BinarySearchFunc(d.board.Rows, seat, func(r protocol.Row, seat int) int { return r.Seat - seat }); ok {
		row = d.board.Rows[at]
	}
	return row
}

// seatKeys are those that apply to one learner now.
func (d *desk) seatKeys(seat int) (keys []key.Binding) {
	if !d.row(seat).Hand.IsZero() {
		keys = append(keys, keyHelped)
	}
	if d.board.Hosted && d.row(seat).Joined {
		keys = append(keys, keyWatch)
	}
	return keys
}

func (d *desk) seatInput(seat int, press tea.KeyPressMsg) {
	if key.Matches(press, keyWatch) {
		d.watchScreen(seat)
	} else {
		d.store(func(ctx context.Context) error { return d.client.LowerHand(ctx, seat) })
	}
}

// evidence is one learner's, and is read anew with each board.
type evidence struct {
	*document
	desk *desk
	seat int
}

func newEvidence(d *desk, seat int) *evidence {
	return &evidence{newDocument(d.session, "", func(width int, _ bool) (string, error) {
		record, err := d.client.Record(d.ctx, seat)
		return display.LearnerRecord(record, width), err
	}), d, seat}
}

func (e *evidence) title() string {
	return e.desk.titled(fmt.Sprintf("Seat %d: %s", e.seat, e.desk.row(e.seat).Name))
}

func (e *evidence) view() (string, *tea.Cursor) {
	var hand string
	if row := e.desk.row(e.seat); !row.Hand.IsZero() {
		hand = theme.Hang(theme.Warning.Render("Hand up. "), plain.Line(row.Note), e.width) + "\n"
	}
	e.pager.resize(e.width, e.height-strings.Count(hand, "\n"))
	return hand + e.pager.view(), nil
}

func (e *evidence) keys() []key.Binding { return append(e.desk.seatKeys(e.seat), e.document.keys()...) }

func (e *evidence) input(msg tea.Msg) {
	if press, _ := msg.(tea.KeyPressMsg); key.Matches(press, e.desk.seatKeys(e.seat)...) {
		e.desk.seatInput(e.seat, press)
	} else {
		e.document.input(msg)
	}
}
