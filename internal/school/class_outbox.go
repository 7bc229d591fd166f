package school

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// Both folders have a file for each event, so that any number of commands can add to them at once.
const (
	// outboxDir has the events that the server has not acknowledged.
	outboxDir = "outbox"
	// heldDir has the events of what is not assigned, as far as this laptop knows. Nothing is sent from it.
	heldDir = "held"
)

type storedEvent struct {
	protocol.Event
	path string
}

func (h *Home) eventFiles(dir string) []string {
	names, _ := fs.Glob(os.DirFS(h.classPath(dir)), "[0-9]*.json") // The pattern is valid.
	return names
}

// eventsIn passes over a file that another command has just taken.
func (h *Home) eventsIn(dir string) (events []storedEvent) {
	for _, name := range h.eventFiles(dir) {
		path := h.classPath(dir, name)
		if event, err := readJSON[protocol.Event](path); err == nil {
			events = append(events, storedEvent{event, path})
		}
	}
	return events
}

// nextPath numbers the files, which keeps their order also if the clock is set back.
func (h *Home) nextPath(dir, id string) string {
	var last int
	if names := h.eventFiles(dir); len(names) > 0 {
		_, _ = fmt.Sscanf(names[len(names)-1], "%9d", &last) // The pattern has made sure of a number.
	}
	return h.classPath(dir, fmt.Sprintf("%09d-%s.json", last+1, id))
}

func (h *Home) storeEvent(dir string, event protocol.Event) error {
	event.ID = rand.Text()
	event.At = time.Now()
	if err := os.MkdirAll(h.classPath(dir), 0o700); err != nil {
		return err
	}
	return writeJSON(h.nextPath(dir, event.ID), event.Clipped())
}

// A heldAttempt is the held events of one attempt at a lab, or of one chapter.
type heldAttempt struct {
	item   string
	events []storedEvent
	ended  time.Time // zero while the lab runs
}

// heldAttempts are in the order in which they began.
func (h *Home) heldAttempts() (attempts []*heldAttempt) {
	events := h.eventsIn(heldDir)
	if len(events) == 0 {
		return nil
	}
	r, _ := h.readRecord() // There may be none.
	running := h.attemptID(r)
	byID := map[[2]string]*heldAttempt{}
	for _, event := range events {
		id := [2]string{event.Item, event.Attempt}
		attempt := byID[id]
		if attempt == nil {
			attempt = &heldAttempt{item: event.Item}
			byID[id] = attempt
			attempts = append(attempts, attempt)
		}
		attempt.events = append(attempt.events, event)
		if event.Attempt != running || event.Kind == protocol.Stopped {
			attempt.ended = event.At
		}
	}
	return attempts
}

// releaseHeld queues each attempt that had not ended when it was assigned, and reports whether there was one.
func (h *Home) releaseHeld(setup protocol.Setup) (released bool) {
	for _, attempt := range h.heldAttempts() {
		item, assigned := setup.Item(attempt.item)
		if !assigned || !attempt.ended.IsZero() && attempt.ended.Before(item.AssignedAt) {
			continue
		}
		for _, event := range attempt.events {
			// A failure means that another command has moved it, or else leaves it for the next try.
			if os.Rename(event.path, h.nextPath(outboxDir, event.ID)) == nil {
				released = true
			}
		}
	}
	return released
}

// settleHeld is releaseHeld for a setup that has just come from the server. The class will never hear of the other attempts that have ended.
func (h *Home) settleHeld(setup protocol.Setup) (released bool) {
	released = h.releaseHeld(setup)
	for _, attempt := range h.heldAttempts() {
		if attempt.ended.IsZero() {
			continue
		}
		for _, event := range attempt.events {
			_ = os.Remove(event.path) // The next sync tries again.
		}
	}
	return released
}
