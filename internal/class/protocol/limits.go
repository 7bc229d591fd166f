package protocol

import (
	"encoding/json"
	"fmt"

	"github.com/podschool/podschool/internal/plain"
)

// The limits of what is sent. Texts are counted in characters.
const (
	MaxBatch   = 50 // events
	MaxCauses  = 5  // of an event
	MaxName    = 100
	MaxText    = 500 // evidence, a note or a message
	MaxItems   = 500
	MaxBody    = 2 << 20
	maxAnswer  = 128 << 20 // holds the board of the largest class, and the largest pack
	maxCounted = 1000
)

// few decodes only one more than a batch holds, so that a long run of empty records takes no memory.
type few[T any] []T

func (f *few[T]) UnmarshalJSON(text []byte) error {
	var first [MaxBatch + 1]*T
	err := json.Unmarshal(text, &first)
	*f = nil
	for _, record := range first {
		if record != nil {
			*f = append(*f, *record)
		}
	}
	return err
}

// Clip makes a text one harmless line, of at most so many characters.
func Clip(text string, most int) string { return fmt.Sprintf("%.*s", most, plain.Line(text)) }

// Clipped is the event within the limits. Nothing in one is refused, since that would block the queue behind it.
func (e Event) Clipped() Event {
	for _, name := range []*string{&e.ID, (*string)(&e.Kind), &e.Item, &e.Attempt, &e.Variant, &e.Verdict} {
		*name = Clip(*name, MaxName)
	}
	e.Note, e.Of = Clip(e.Note, MaxText), min(max(0, e.Of), maxCounted)
	e.Met = min(max(0, e.Met), e.Of)
	var causes []Cause
	for _, c := range e.Causes[:min(len(e.Causes), MaxCauses)] {
		causes = append(causes, Cause{Clip(c.ID, MaxName), Clip(c.Objective, MaxText), Clip(c.Evidence, MaxText)})
	}
	e.Causes = causes
	return e
}
