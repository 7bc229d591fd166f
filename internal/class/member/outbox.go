package member

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/jsonfile"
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

// eventFiles lists the names in the order of their events.
func (m *Member) eventFiles(dir string) []string {
	names, _ := fs.Glob(os.DirFS(m.path(dir)), "[0-9]*.json") // The pattern is valid.
	return names
}

func (m *Member) readEvents(dir string) []storedEvent {
	var events []storedEvent
	for _, name := range m.eventFiles(dir) {
		path := filepath.Join(m.path(dir), name)
		event, err := jsonfile.Read[protocol.Event](path)
		if err != nil {
			continue // Another command has just taken it.
		}
		events = append(events, storedEvent{Event: event, path: path})
	}
	return events
}

// nextPath numbers the files, which keeps their order also if the clock is set back.
func (m *Member) nextPath(dir, id string) string {
	var last int
	if names := m.eventFiles(dir); len(names) > 0 {
		_, _ = fmt.Sscanf(names[len(names)-1], "%9d", &last) // The name starts with a digit.
	}
	return filepath.Join(m.path(dir), fmt.Sprintf("%09d-%s.json", last+1, id))
}

func (m *Member) storeEvent(dir string, event protocol.Event) error {
	event.ID = rand.Text()
	event.At = cmp.Or(event.At, time.Now())
	if err := os.MkdirAll(m.path(dir), 0o700); err != nil {
		return err
	}
	return writeJSON(m.nextPath(dir, event.ID), event.Clipped())
}

// sendOrHold sends an event if its item is assigned.
// Otherwise it stays on this laptop, in case the item is assigned while the learner works on it.
func (m *Member) sendOrHold(ctx context.Context, event protocol.Event) error {
	if !m.hasKey() {
		return nil
	}
	if !m.isAssigned(event.Item) {
		m.trySync(ctx) // The assignment may be new.
	}
	if !m.isAssigned(event.Item) {
		m.hold(event)
		return nil
	}
	defer m.trySync(ctx)
	m.releaseHeld(m.Status().Setup) // Those are earlier, and so go first.
	if err := m.storeEvent(outboxDir, event); err != nil {
		return fmt.Errorf("the result cannot be queued for your class: %w", err)
	}
	return nil
}

func (m *Member) isAssigned(id string) bool {
	_, assigned := m.Status().Item(id)
	return assigned
}
