package state

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

const handIsUp = "Your hand is up."

// Class is the learner's place in a class, if they have joined one.
type Class struct {
	member.Status
	SyncError error // why the last sync with the server failed

	window *screen.Window
	member *member.Member
	now    func() time.Time
}

// NewClass returns a class that counts as not joined until its first Update.
func NewClass(window *screen.Window, m *member.Member, now func() time.Time) *Class {
	return &Class{window: window, member: m, now: now}
}

// Update takes a newer status. With announce, a new message from the instructor is shown as a notice.
func (c *Class) Update(status member.Status, announce bool) {
	newMessage := status.Message != "" && status.Message != c.Message
	if announce && newMessage && c.Joined() {
		c.window.Notice = display.Message(status.Setup)
	}
	if c.window.Notice == handIsUp && !status.Hand {
		c.window.Notice = ""
	}
	c.Status = status
}

// HandKey returns the binding that raises or lowers the learner's hand.
func (c *Class) HandKey() key.Binding {
	if c.Hand {
		return keys.As(keys.RaiseHand, "lower your hand")
	}
	return keys.RaiseHand
}

// ToggleHand raises or lowers the learner's hand.
func (c *Class) ToggleHand() {
	up := !c.Hand
	c.Hand = up
	c.window.Tasks.Save(func(ctx context.Context) error { return c.member.SetHand(ctx, up, "") })
	switch {
	case c.SyncError != nil:
		c.window.Notice = "The class cannot be reached, so the instructor cannot see this yet. It is queued."
	case up:
		c.window.Notice = handIsUp
	default:
		c.window.Notice = "Your hand is down."
	}
}

// Unfinished returns the assignments that are still to do.
func (c *Class) Unfinished() []protocol.Item {
	return slices.DeleteFunc(slices.Clone(c.Items), c.Finished)
}

// HeaderLines returns the learner's seat, the instructor's message, and a warning if the server is unreachable.
func (c *Class) HeaderLines() []string {
	width := c.window.Width
	text := theme.Hang("  ", display.Seat(c.Status), width)
	if c.Message != "" {
		text += "\n" + theme.Hang("  ", display.Message(c.Setup), width)
	}
	if c.SyncError != nil {
		warning := fmt.Sprintf("Out of touch, with %s queued.", theme.Count(c.Queued, "result"))
		text += "\n  " + theme.Warning.Render(warning)
	}
	return strings.Split(text, "\n")
}

// AssignmentLine returns an assignment with its state, and its mark or its due time.
func (c *Class) AssignmentLine(item protocol.Item) string {
	mark := display.Done(c.Finished(item))
	name := widget.Pad(display.Assignment(item), 44)
	return mark + " " + name + " " + display.Standing(c.Status, item, c.now())
}
