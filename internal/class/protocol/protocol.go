// Package protocol defines the messages between a class server and its clients, and the HTTP client that sends them.
package protocol

import (
	"slices"
	"time"
)

// Setup holds the instructor's settings and assignments.
type Setup struct {
	Revision     int    `json:"revision"` // must match the server's, so that concurrent changes conflict
	Name         string `json:"name"`
	Items        []Item `json:"items"` // in order
	HintsOff     bool   `json:"hints_off"`
	SolutionsOff bool   `json:"solutions_off"`
	JoiningOff   bool   `json:"joining_off"`
	Message      string `json:"message"`
	Packs        []Pack `json:"packs"`
	Hosted       bool   `json:"hosted"` // set only by the server
	Ahead        Ahead  `json:"ahead,omitzero"`
}

// An Item is an assigned lab or exam, or the text of a chapter.
type Item struct {
	ID         string    `json:"id"`
	Title      string    `json:"title"`
	Lab        bool      `json:"lab"`
	Variants   []string  `json:"variants,omitempty"` // distributed by seat number
	Dealt      bool      `json:"dealt,omitempty"`    // the variant is not pinned, even if only one is listed
	AssignedAt time.Time `json:"assigned_at,omitzero"`
	Schedule
	Groups     []GroupSchedule `json:"groups,omitempty"`
	GroupsOnly bool            `json:"groups_only,omitempty"` // it is not for the rest of the class
	Points     Points          `json:"points,omitempty"`
	LateRule   LateRule        `json:"late_rule,omitzero"`
	Draw
}

// Pinned returns the one variant that everyone must pass, or "" if any will do.
func (i Item) Pinned() string {
	if i.Dealt || len(i.Variants) != 1 {
		return ""
	}
	return i.Variants[0]
}

// Accepts reports whether a pass in a variant completes the item.
func (i Item) Accepts(variant string) bool { return i.Pinned() == "" || i.Pinned() == variant }

// Item finds an assignment by its id, or by that of the learner's own incident.
func (s Setup) Item(id string) (Item, bool) {
	at := slices.IndexFunc(s.Items, func(item Item) bool { return item.ID == id || item.LabID() == id })
	if at < 0 {
		return Item{}, false
	}
	return s.Items[at], true
}

// Pack identifies a pack that the class distributes to its learners.
type Pack struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
}

// LearnerView is the class as one learner may see it. It has only their items, each with their own variant and schedule.
type LearnerView struct {
	Setup
	Seat    int             `json:"seat"`
	Learner string          `json:"learner"`
	Hand    bool            `json:"hand"`
	Watched bool            `json:"watched"`         // the instructor asks for a hosted seat's screen
	Done    []string        `json:"done"`            // items
	Marks   map[string]Mark `json:"marks,omitempty"` // by item
}

// Kind is the type of an Event.
type Kind string

// The kinds.
const (
	Started   Kind = "started"
	Seen      Kind = "seen" // a live grade, which never counts as a pass
	Checked   Kind = "checked"
	Hint      Kind = "hint"
	CauseSeen Kind = "cause-seen"
	Solution  Kind = "solution"
	Stopped   Kind = "stopped"
	Scored    Kind = "scored" // an exam was graded
	Read      Kind = "read"
	HandUp    Kind = "hand-up"
	HandDown  Kind = "hand-down"
)

// Event is the only kind of data that leaves a learner's machine. The server ignores an id that it already has.
type Event struct {
	ID      string    `json:"id"`
	Kind    Kind      `json:"kind"`
	At      time.Time `json:"at"`
	Item    string    `json:"item,omitempty"`
	Attempt string    `json:"attempt,omitempty"`
	Variant string    `json:"variant,omitempty"`
	Note    string    `json:"note,omitempty"`  // of a raised hand
	Score   float64   `json:"score,omitempty"` // of an exam, from 0 to 100
	Grade
}

// Unchecked is the verdict on a lab that meets every objective that can be graded without a drill.
const Unchecked = "unchecked"

// Grade is the state of a lab at the time of an event.
type Grade struct {
	Verdict string             `json:"verdict,omitempty"`
	Met     int                `json:"met,omitempty"`
	Of      int                `json:"of,omitempty"`
	Causes  boundedList[Cause] `json:"causes,omitempty"` // the root first
}

// A Cause is one finding of the grader.
type Cause struct {
	ID        string `json:"id"`
	Objective string `json:"objective"`
	Evidence  string `json:"evidence"`
}

// Finishes reports whether the event completes its item.
func (e Event) Finishes() bool {
	return e.Kind == Read || e.Kind == Scored || e.Kind == Checked && e.Verdict == "passed"
}

// Batch is a list of events. It includes the sender's clock, so that the server can correct the events' times.
type Batch struct {
	SentAt time.Time          `json:"sent_at"`
	Events boundedList[Event] `json:"events"`
}

// A JoinResponse is the answer to a join.
type JoinResponse struct {
	Token string `json:"token"`
}

// Offer describes what a join code is for. It is shown before the learner agrees to join.
type Offer struct {
	Class   string `json:"class"`
	Learner string `json:"learner,omitempty"` // set if the code moves this learner's seat to another laptop
}
