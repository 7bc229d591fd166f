package protocol

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// BoardPoll is the pause between two looks at the board.
const BoardPoll = 400 * time.Millisecond

// A Board is the class at one moment.
type Board struct {
	Setup
	Now    time.Time `json:"now"`
	Rows   []Row     `json:"rows"`   // by seat
	Groups []Group   `json:"groups"` // the largest first
}

// A Row is one learner on the board.
type Row struct {
	Seat     int       `json:"seat"`
	Name     string    `json:"name"`
	Joined   bool      `json:"joined"`
	LastSeen time.Time `json:"last_seen,omitzero"`
	States   []State   `json:"states"`          // one for each item
	Lab      string    `json:"lab,omitempty"`   // that they are in, and have not passed
	Since    time.Time `json:"since,omitzero"`  // they began it, or last met one more objective
	Hand     time.Time `json:"hand,omitzero"`   // when it went up
	Note     string    `json:"note,omitempty"`  // of the hand
	Cause    string    `json:"cause,omitempty"` // the root's id
}

// A State is how far a learner is with an item.
type State string

// The states.
const (
	New     State = "new"
	Working State = "working"
	Left    State = "left" // begun, and put aside
	Done    State = "done"
)

// A Group is the learners whose labs have one root cause now.
type Group struct {
	Cause string `json:"cause"`
	Gist  string `json:"gist"`
	Seats []int  `json:"seats"`
}

func (g Group) String() string {
	if len(g.Seats) == 1 {
		return "1 has " + g.Gist
	}
	return fmt.Sprintf("%d have %s", len(g.Seats), g.Gist)
}

// Hands are in the order in which they went up.
func (b Board) Hands() []Row { return earliest(b.Rows, func(r Row) time.Time { return r.Hand }) }

// Stuck are those at work, with the one who has gone longest without progress first.
func (b Board) Stuck() []Row { return earliest(b.Rows, func(r Row) time.Time { return r.Since }) }

func earliest(all []Row, when func(Row) time.Time) []Row {
	rows := slices.DeleteFunc(slices.Clone(all), func(r Row) bool { return when(r).IsZero() })
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(when(a).Compare(when(b)), a.Seat-b.Seat) })
	return rows
}

// Joined leaves out those who are only on the roster.
func (b Board) Joined() (count int) {
	for _, row := range b.Rows {
		if row.Joined {
			count++
		}
	}
	return count
}

// Ago is the whole minutes since a moment.
func (b Board) Ago(moment time.Time) string {
	return fmt.Sprintf("%d min", max(0, int(b.Now.Sub(moment).Minutes())))
}

// A Record is one learner's results, in the order of the assignments.
type Record struct {
	Seat int `json:"seat"`
	Entry
	Joined bool   `json:"joined"`
	Work   []Work `json:"work"`
}

// Work is what one learner did on one item. What comes after the first pass that the item accepts counts for nothing.
type Work struct {
	Item     string    `json:"item"`
	State    State     `json:"state"`
	Variant  string    `json:"variant"`
	Attempts int       `json:"attempts"`
	Checks   int       `json:"checks"`
	Hints    int       `json:"hints"`
	Solution bool      `json:"solution"`
	Seconds  int       `json:"seconds"`
	DoneAt   time.Time `json:"done_at,omitzero"`
	Late     bool      `json:"late"`
	Roots    []string  `json:"causes"` // each root cause that they met
	Latest   Grade     `json:"latest,omitzero"`
	Partial  bool      `json:"partial"` // the class did not hear of an attempt from its start, so the counts are lower bounds
}

// Known has nil for each figure that partial work leaves open.
type Known struct {
	Hints    *int
	Solution *bool
	Seconds  *int
}

// Known does not let partial work claim that it took no help, or no time.
func (w Work) Known() (known Known) {
	if !w.Partial {
		return Known{&w.Hints, &w.Solution, &w.Seconds}
	}
	if w.Hints > 0 {
		known.Hints = &w.Hints
	}
	if w.Solution {
		known.Solution = &w.Solution
	}
	return known
}

// MarshalJSON writes null for what is not known.
func (w Work) MarshalJSON() ([]byte, error) {
	type fields Work // without this method
	known := w.Known()
	return json.Marshal(struct {
		fields
		Hints    *int  `json:"hints"`
		Solution *bool `json:"solution"`
		Seconds  *int  `json:"seconds"`
	}{fields(w), known.Hints, known.Solution, known.Seconds})
}
