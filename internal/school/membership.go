package school

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/class/protocol"
)

const (
	membershipFormat = 1
	keyFile          = "key.json"
	noticeFile       = "notice.json"
)

var errNoClass = mistakef("you are in no class; `podschool class join CODE` joins one")

func (h *Home) classPath(parts ...string) string {
	return filepath.Join(h.data, "joined-class", filepath.Join(parts...))
}

// ClassDir is where a class that this home serves is kept.
func (h *Home) ClassDir() string { return filepath.Join(h.data, "class") }

type storedKey struct {
	Format int `json:"format"`
	protocol.Key
}

func readJSON[T any](path string) (value T, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

// writeJSON leaves a file alone that has the value already, since the screen follows these files.
func writeJSON[T any](path string, value T) error {
	text, err := json.Marshal(value)
	if was, _ := os.ReadFile(path); err != nil || bytes.Equal(was, text) {
		return err
	}
	return renameio.WriteFile(path, text, 0o600)
}

func (h *Home) classKey() (protocol.Key, error) {
	stored, err := readJSON[storedKey](h.classPath(keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		return stored.Key, errNoClass
	} else if err != nil || stored.Format != membershipFormat {
		return stored.Key, mistakef("%s is damaged, or from a newer podschool; upgrade, or run `podschool class leave` and join again", h.classPath(keyFile))
	}
	return stored.Key, nil
}

// A Membership is the class as this laptop last heard of it, with what it has yet to send. The zero value is no class.
type Membership struct {
	protocol.LearnerView
	Queued int
	// Problem is why this process's last try to reach the class failed, and nil if it did not.
	Problem error
	// Assigned is true if the running lab is one of the class's.
	Assigned bool
	// Held is true if the class would hear of the running lab, should it have been assigned since the last notice.
	Held bool
	// OtherVariant is true if the running lab is not in its pinned variant, which the learner has yet to pass.
	OtherVariant bool
}

// Joined is false of the zero value.
func (m Membership) Joined() bool { return m.Seat > 0 }

// Finished is true of a passed lab, and of a chapter that was read.
func (m Membership) Finished(item protocol.Item) bool { return slices.Contains(m.Done, item.ID) }

// Membership asks no server.
func (h *Home) Membership() (m Membership) {
	m.LearnerView, _ = readJSON[protocol.LearnerView](h.classPath(noticeFile)) // The next sync writes it anew.
	m.Problem = h.line.lastProblem()
	for _, queued := range h.eventsIn(outboxDir) {
		m.Queued++
		item, _ := m.Item(queued.Item)
		if queued.Finishes() && item.Accepts(queued.Variant) {
			m.Done = append(m.Done, queued.Item)
		}
		m.Hand = queued.Kind == protocol.HandUp || m.Hand && queued.Kind != protocol.HandDown
	}
	r, err := h.readRecord()
	if err == nil && m.Joined() && r.reportable() {
		item, assigned := m.Item(r.Lab)
		m.Assigned = assigned
		m.Held = !assigned
		m.OtherVariant = !item.Accepts(r.Variant) && !m.Finished(item)
	}
	return m
}
