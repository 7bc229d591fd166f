package member

import (
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// The tests are in an external package, since they open a whole App, which imports this one.

func (m *Member) ReadKey() (protocol.Key, error)  { return m.readKey() }
func (m *Member) WriteKey(key protocol.Key) error { return m.writeKey(key) }
func (m *Member) HeldFiles() []string             { return m.eventFiles(heldDir) }

func (m *Member) BackdateFirstHeld(by time.Duration) error {
	first := m.readEvents(heldDir)[0]
	first.At = first.At.Add(-by)
	return writeJSON(first.path, first.Event)
}
