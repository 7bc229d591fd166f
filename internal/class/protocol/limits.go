package protocol

import (
	"encoding/json"
	"fmt"

	"github.com/podschool/podschool/internal/plain"
)

// The limits of what is sent. Texts are counted in characters.
const (
	MaxBatch      = 50 // events
	MaxCauses     = 5  // of an event
	MaxName       = 100
	MaxText       = 500 // evidence, a note or a message
	MaxItems      = 500
	MaxBody       = 2 << 20
	MaxRosterBody = 32 << 20
	maxResponse   = 128 << 20 // holds the board of the largest class, and the largest pack
	maxObjectives = 1000
)

// boundedList is a list that decodes at most MaxBatch+1 elements, so that a request with a huge array uses little memory.
type boundedList[T any] []T

func (f *boundedList[T]) UnmarshalJSON(text []byte) error {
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

// Clip turns text into one line with no control characters, and truncates it to limit characters.
func Clip(text string, limit int) string { return fmt.Sprintf("%.*s", limit, plain.Line(text)) }

// Clipped truncates the event to the limits. Rejecting it instead would block the events that are queued behind it.
func (e Event) Clipped() Event {
	e.ID = Clip(e.ID, MaxName)
	e.Kind = Kind(Clip(string(e.Kind), MaxName))
	e.Item = Clip(e.Item, MaxName)
	e.Attempt = Clip(e.Attempt, MaxName)
	e.Variant = Clip(e.Variant, MaxName)
	e.Verdict = Clip(e.Verdict, MaxName)
	e.Note = Clip(e.Note, MaxText)
	e.Of = min(max(0, e.Of), maxObjectives)
	e.Met = min(max(0, e.Met), e.Of)
	e.Score = min(max(0, e.Score), 100)
	var causes []Cause
	for _, c := range e.Causes[:min(len(e.Causes), MaxCauses)] {
		causes = append(causes, Cause{
			ID:        Clip(c.ID, MaxName),
			Objective: Clip(c.Objective, MaxText),
			Evidence:  Clip(c.Evidence, MaxText),
		})
	}
	e.Causes = causes
	return e
}
