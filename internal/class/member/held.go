package member

import (
	"os"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// hold keeps only what a report counts, and no evidence.
func (m *Member) hold(event protocol.Event) {
	if event.Kind == protocol.Seen {
		return
	}
	event.Causes = nil
	_ = m.storeEvent(heldDir, event) // The class must not get in the way of a lab that it has not assigned.
	status := m.Status()
	if status.Problem == nil {
		m.releaseHeld(status.Setup)
		m.dropEndedHeld()
	}
}

// A heldAttempt is the held events of one attempt at a lab, or of one chapter.
type heldAttempt struct {
	item   string
	id     string
	events []storedEvent
	ended  time.Time // zero while the lab runs
}

// heldAttempts are in the order in which they began.
func (m *Member) heldAttempts() []heldAttempt {
	events := m.readEvents(heldDir)
	if len(events) == 0 {
		return nil
	}
	running := m.attemptID(m.currentLab())
	var attempts []heldAttempt
	for _, event := range events {
		at := slices.IndexFunc(attempts, func(a heldAttempt) bool { return a.item == event.Item && a.id == event.Attempt })
		if at < 0 {
			at = len(attempts)
			attempts = append(attempts, heldAttempt{item: event.Item, id: event.Attempt})
		}
		attempt := &attempts[at]
		attempt.events = append(attempt.events, event)
		if event.Attempt != running || event.Kind == protocol.Stopped {
			attempt.ended = event.At
		}
	}
	return attempts
}

// releaseHeld queues each attempt that had not ended when it was assigned, and reports whether there was one.
func (m *Member) releaseHeld(setup protocol.Setup) bool {
	released := false
	for _, attempt := range m.heldAttempts() {
		item, assigned := setup.Item(attempt.item)
		endedEarlier := !attempt.ended.IsZero() && attempt.ended.Before(item.AssignedAt)
		if !assigned || endedEarlier {
			continue
		}
		for _, event := range attempt.events {
			// A failure means that another command has moved it, or else leaves it for the next try.
			err := os.Rename(event.path, m.nextPath(outboxDir, event.ID))
			if err == nil {
				released = true
			}
		}
	}
	return released
}

// dropEndedHeld deletes the attempts that have ended. It follows a releaseHeld with the server's latest setup,
// so these were never assigned while they ran.
func (m *Member) dropEndedHeld() {
	for _, attempt := range m.heldAttempts() {
		if attempt.ended.IsZero() {
			continue
		}
		for _, event := range attempt.events {
			_ = os.Remove(event.path) // The next sync tries again.
		}
	}
}
