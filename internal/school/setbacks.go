package school

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"
)

const (
	setbackFile = "kind-setback.json"
	// retryAfter is how long auto leaves kind alone after it failed.
	retryAfter = 24 * time.Hour
)

type setbackKind string

const (
	declinedDownload setbackKind = "declined-download"
	failedDownload   setbackKind = "failed-download"
	failedBringUp    setbackKind = "failed-bring-up"
)

// A setback is the last reason that auto could not use kind, where finding that out again would cost the learner a wait or a question.
type setback struct {
	Kind      setbackKind `json:"kind"`
	NodeImage string      `json:"node_image"` // as configured; another one gets a try of its own
	Reason    string      `json:"reason"`
	At        time.Time   `json:"at"`
}

func (h *Home) setbackPath() string { return filepath.Join(h.state, setbackFile) }

// noteSetback remembers a cause, and returns it.
func (s *School) noteSetback(kind setbackKind, cause error) error {
	encoded, err := json.Marshal(setback{Kind: kind, NodeImage: s.kind.NodeImage, Reason: firstLine(cause), At: s.Now()})
	if err == nil {
		_ = renameio.WriteFile(s.setbackPath(), encoded, 0o600) // Without it, the next start only tries again.
	}
	return cause
}

// recallSetback returns the cause of a setback of one of these kinds, if it still holds. A declined download holds for good.
func (s *School) recallSetback(kinds ...setbackKind) error {
	var last setback
	encoded, err := os.ReadFile(s.setbackPath())
	if err != nil || json.Unmarshal(encoded, &last) != nil {
		return nil
	}
	if !slices.Contains(kinds, last.Kind) || last.NodeImage != s.kind.NodeImage {
		return nil
	}
	if last.Kind == declinedDownload {
		return fmt.Errorf("%s; `podschool prefetch` gets it", last.Reason)
	}
	if s.Now().Sub(last.At).Abs() > retryAfter {
		return nil
	}
	return fmt.Errorf("kind failed in the last day (%s); `--cluster kind` tries it again", last.Reason)
}

func (h *Home) forgetSetback() {
	_ = os.Remove(h.setbackPath()) // Mostly there is none.
}
