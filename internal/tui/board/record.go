package board

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

// recordScreen shows what one learner has done. It is fetched again with each new board.
type recordScreen struct {
	*widget.Document
	class *class
	seat  int
}

func newRecord(c *class, seat int) *recordScreen {
	render := func(ctx context.Context, width int, _ bool) (string, error) {
		record, err := c.client.Record(ctx, seat)
		if err != nil {
			return "", err
		}
		return display.LearnerRecord(record, width), nil
	}
	return &recordScreen{Document: widget.NewDocument(c.window, "", render), class: c, seat: seat}
}

func (r *recordScreen) Title() string {
	return r.class.title(fmt.Sprintf("Seat %d: %s", r.seat, r.class.row(r.seat).Name))
}

func (r *recordScreen) Keys() []key.Binding {
	return append(r.class.seatKeys(r.seat), r.Document.Keys()...)
}

func (r *recordScreen) Input(msg tea.Msg) {
	if keys.Match(msg, r.class.seatKeys(r.seat)...) {
		r.class.seatInput(r.seat, msg)
		return
	}
	r.Document.Input(msg)
}

func (r *recordScreen) View() (string, *tea.Cursor) {
	window := r.class.window
	var hand string
	if row := r.class.row(r.seat); !row.Hand.IsZero() {
		hand = theme.Hang(theme.Warning.Render("Hand up. "), plain.Line(row.Note), window.Width) + "\n"
	}
	r.Pager.Resize(window.Width, window.Height-strings.Count(hand, "\n"))
	return hand + r.Pager.View(), nil
}
