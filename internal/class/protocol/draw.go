package protocol

import (
	"cmp"
	"time"
)

// OwnPrefix comes before an incident's id in that of an item which gives each seat a seed.
const OwnPrefix = "own-"

// A Draw is the part of an item that a seed decides: an exam, or an incident that differs from seat to seat.
type Draw struct {
	Exam     string `json:"exam,omitempty"` // ckad or cka
	Minutes  int    `json:"minutes,omitempty"`
	Seed     uint64 `json:"seed,omitempty,string"` // A learner's view has their own.
	SeedEach bool   `json:"seed_each,omitempty"`

	// Only a learner's view has these.
	OwnLab  string    `json:"own_lab,omitempty"` // the id of their incident
	BeganAt time.Time `json:"began_at,omitzero"` // their first start of the exam
}

// LabID is what a learner starts.
func (i Item) LabID() string { return cmp.Or(i.OwnLab, i.ID) }

// EndBy is when a learner's exam ends at the latest, or zero. A second start has only what the first has left of the clock.
func (i Item) EndBy() time.Time {
	if i.BeganAt.IsZero() {
		return i.Closes
	}
	end := i.BeganAt.Add(time.Duration(i.Minutes) * time.Minute)
	if !i.Closes.IsZero() && i.Closes.Before(end) {
		return i.Closes
	}
	return end
}
