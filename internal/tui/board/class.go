// Package board has the instructor's screens: the board of a class, a learner's record, and a learner's screen.
package board

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
)

const pollTimeout = 5 * time.Second

var (
	keyLowerHand = keys.New("a", "lower the hand", "a")
	keyWatch     = keys.New("w", "watch their screen", "w")
)

// Client is the part of an instructor's connection to the class server that these screens use.
type Client interface {
	Board(ctx context.Context) (protocol.Board, error)
	Record(ctx context.Context, seat int) (protocol.Record, error)
	Screen(ctx context.Context, seat int) (string, error)
	LowerHand(ctx context.Context, seat int) error
}

// Open shows the board, and keeps it up to date. If watchSeat is not 0, that learner's screen opens above it.
func Open(window *screen.Window, client Client, watchSeat int) {
	c := &class{window: window, client: client}
	window.Open(&boardScreen{class: c})
	if watchSeat > 0 {
		openWatch(c, watchSeat)
	}
	window.Tasks.Watch(func(ctx context.Context) { poll(ctx, c.fetch) })
}

// class is the server's latest board, which this package's screens share.
type class struct {
	window      *screen.Window
	client      Client
	board       protocol.Board
	lines       []display.BoardLine
	unreachable bool
}

// poll calls fetch at once, and then at intervals until ctx ends.
func poll(ctx context.Context, fetch func(context.Context)) {
	for {
		fetch(ctx)
		if err := await.Pause(ctx, protocol.BoardPoll); err != nil {
			return
		}
	}
}

// fetch runs off the loop. After an error the last board stays, since the server may only be restarting.
func (c *class) fetch(ctx context.Context) {
	ctx, cancel := await.Within(ctx, pollTimeout)
	defer cancel()
	board, err := c.client.Board(ctx)
	if err != nil {
		c.window.Tasks.Post(func() { c.unreachable = true })
		return
	}
	lines := display.Board(board)
	c.window.Tasks.Post(func() {
		c.unreachable = false
		c.board = board
		c.lines = lines
		c.window.Top().Show()
	})
}

// title adds a warning to a screen's name while the server does not answer.
func (c *class) title(name string) string {
	if c.unreachable {
		return name + ": the server does not answer, so this is out of date"
	}
	return name
}

// row returns the zero row for a seat that the class does not have.
func (c *class) row(seat int) protocol.Row {
	compare := func(row protocol.Row, seat int) int { return row.Seat - seat }
	index, found := slices.BinarySearchFunc(c.board.Rows, seat, compare)
	if !found {
		return protocol.Row{}
	}
	return c.board.Rows[index]
}

// seatKeys returns the bindings that apply to one learner now.
func (c *class) seatKeys(seat int) []key.Binding {
	var bindings []key.Binding
	row := c.row(seat)
	if !row.Hand.IsZero() {
		bindings = append(bindings, keyLowerHand)
	}
	if c.board.Hosted && row.Joined {
		bindings = append(bindings, keyWatch)
	}
	return bindings
}

// seatInput handles one of seatKeys.
func (c *class) seatInput(seat int, msg tea.Msg) {
	if keys.Match(msg, keyWatch) {
		openWatch(c, seat)
		return
	}
	c.window.Tasks.Save(func(ctx context.Context) error { return c.client.LowerHand(ctx, seat) })
}
