package protocol

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// BoardPoll is how often a live board is fetched.
const BoardPoll = 400 * time.Millisecond

// Board is the state of the whole class at one moment.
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
	Lab      string    `json:"lab,omitempty"`   // the lab in progress, if it is not passed yet
	Since    time.Time `json:"since,omitzero"`  // when they started it, or last met a new objective
	Hand     time.Time `json:"hand,omitzero"`   // when the hand was raised
	Note     string    `json:"note,omitempty"`  // sent with the raised hand
	Cause    string    `json:"cause,omitempty"` // the id of the root cause
}

// A State is how far a learner is with an item.
type State string

// The states.
const (
	New     State = "new"
	Working State = "working"
	Left    State = "left" // started, and then stopped without a pass
	Done    State = "done"
	// Unassigned is the state of an item that is only for other groups.
	Unassigned State = "unassigned"
)

// Group is the learners who currently have the same root cause.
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

// Hands returns the learners with a raised hand, the earliest first.
func (b Board) Hands() []Row {
	return sortedByTime(b.Rows, func(r Row) time.Time { return r.Hand })
}

// Stuck returns the learners who are in a lab, the longest without progress first.
func (b Board) Stuck() []Row {
	return sortedByTime(b.Rows, func(r Row) time.Time { return r.Since })
}

// sortedByTime returns the rows for which when gives a time, sorted by that time.
func sortedByTime(all []Row, when func(Row) time.Time) []Row {
	rows := slices.DeleteFunc(slices.Clone(all), func(r Row) bool { return when(r).IsZero() })
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(when(a).Compare(when(b)), a.Seat-b.Seat) })
	return rows
}

// Joined counts the learners who have joined. The others are only on the roster.
func (b Board) Joined() int {
	var count int
	for _, row := range b.Rows {
		if row.Joined {
			count++
		}
	}
	return count
}

// Ago formats the time since a moment, in whole minutes.
func (b Board) Ago(moment time.Time) string {
	return fmt.Sprintf("%d min", max(0, int(b.Now.Sub(moment).Minutes())))
}

// A Record is one learner's results, in the order of the assignments.
type Record struct {
	Seat int `json:"seat"`
	Entry
	Joined    bool      `json:"joined"`
	Dropped   bool      `json:"dropped,omitempty"` // the class has a roster, and they are not on it
	ExtraTime ExtraTime `json:"extra_seconds,omitempty"`
	Work      []Work    `json:"work"`
}

// Work is what one learner did on one item, up to the first pass that the item accepts.
type Work struct {
	Item      string    `json:"item"`
	State     State     `json:"state"`
	Variant   string    `json:"variant"`
	Attempts  int       `json:"attempts"`
	Checks    int       `json:"checks"`
	Hints     int       `json:"hints"`
	CauseSeen bool      `json:"cause_seen"` // a planted one, before the pass
	Solution  bool      `json:"solution"`
	Seconds   int       `json:"seconds"`
	DoneAt    time.Time `json:"done_at,omitzero"`
	Late      bool      `json:"late"`
	Roots     []string  `json:"causes"` // each root cause that they met
	Latest    Grade     `json:"latest,omitzero"`
	Partial   bool      `json:"partial"`           // the start of an attempt was not reported, so the counts are lower bounds
	BeganAt   time.Time `json:"began_at,omitzero"` // of an exam, as is the score
	Score     *float64  `json:"score,omitempty"`
	Seed      *uint64   `json:"seed,omitempty,string"` // this learner's
	Schedule            // this learner's
	Mark      *Mark     `json:"mark,omitempty"`
}

// Known holds the counts of a Work, with nil for each one that is unknown.
type Known struct {
	Hints     *int
	CauseSeen *bool
	Solution  *bool
	Seconds   *int
}

// Known returns the counts that can be trusted. In partial work, zero hints or seconds may only mean that they were
// not reported.
func (w Work) Known() Known {
	if !w.Partial {
		return Known{Hints: &w.Hints, CauseSeen: &w.CauseSeen, Solution: &w.Solution, Seconds: &w.Seconds}
	}
	var known Known
	if w.Hints > 0 {
		known.Hints = &w.Hints
	}
	if w.CauseSeen {
		known.CauseSeen = &w.CauseSeen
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
		Hints     *int  `json:"hints"`
		CauseSeen *bool `json:"cause_seen"`
		Solution  *bool `json:"solution"`
		Seconds   *int  `json:"seconds"`
	}{fields(w), known.Hints, known.CauseSeen, known.Solution, known.Seconds})
}
