// Package protocol is what a class server and its clients say to each other, and the client that says it.
package protocol

import (
	"slices"
	"time"
)

// A Setup is all that the instructor has decided.
type Setup struct {
	Revision     int    `json:"revision"` // of the one that was changed, so that two changes at once do not undo each other
	Name         string `json:"name"`
	Items        []Item `json:"items"` // in order
	HintsOff     bool   `json:"hints_off"`
	SolutionsOff bool   `json:"solutions_off"`
	JoiningOff   bool   `json:"joining_off"`
	Message      string `json:"message"`
	Packs        []Pack `json:"packs"`
	Hosted       bool   `json:"hosted"` // the server alone sets it
}

// Caution goes with every report of results.
func (s Setup) Caution() string {
	if s.Hosted {
		return "Graded in each learner's own seat, where they have a shell, so a learner can forge their own results."
	}
	return "Graded on each learner's own machine, so a learner can forge their own results."
}

// An Item is an assigned lab, or the text of a chapter.
type Item struct {
	ID         string    `json:"id"`
	Title      string    `json:"title"`
	Lab        bool      `json:"lab"`
	Variants   []string  `json:"variants,omitempty"` // dealt out by seat
	Dealt      bool      `json:"dealt,omitempty"`    // the variant is not pinned, even if only one is listed
	Due        time.Time `json:"due,omitzero"`
	AssignedAt time.Time `json:"assigned_at,omitzero"`
}

// Pinned is the one variant that everyone must pass, or empty.
func (i Item) Pinned() string {
	if i.Dealt || len(i.Variants) != 1 {
		return ""
	}
	return i.Variants[0]
}

// Accepts is true if a pass in that variant completes the item.
func (i Item) Accepts(variant string) bool { return i.Pinned() == "" || i.Pinned() == variant }

// Item finds an assignment.
func (s Setup) Item(id string) (Item, bool) {
	at := slices.IndexFunc(s.Items, func(item Item) bool { return item.ID == id })
	if at < 0 {
		return Item{}, false
	}
	return s.Items[at], true
}

// A Pack is one that the class hands out.
type Pack struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
}

// A LearnerView is the class as one learner may see it. Each of its labs has that learner's variant alone.
type LearnerView struct {
	Setup
	Seat    int      `json:"seat"`
	Learner string   `json:"learner"`
	Hand    bool     `json:"hand"`
	Watched bool     `json:"watched"` // the instructor asks for a hosted seat's screen
	Done    []string `json:"done"`    // items
}

// A Kind says what an event tells.
type Kind string

// The kinds.
const (
	Started  Kind = "started"
	Seen     Kind = "seen" // the live objectives, which can be no pass
	Checked  Kind = "checked"
	Hint     Kind = "hint"
	Solution Kind = "solution"
	Stopped  Kind = "stopped"
	Read     Kind = "read"
	HandUp   Kind = "hand-up"
	HandDown Kind = "hand-down"
)

// An Event is all that ever leaves a learner's machine. The server takes each id once.
type Event struct {
	ID      string    `json:"id"`
	Kind    Kind      `json:"kind"`
	At      time.Time `json:"at"`
	Item    string    `json:"item,omitempty"`
	Attempt string    `json:"attempt,omitempty"`
	Variant string    `json:"variant,omitempty"`
	Note    string    `json:"note,omitempty"` // of a raised hand
	Grade
}

// Unchecked is the verdict on a lab in which all is met that needs no drill.
const Unchecked = "unchecked"

// A Grade is a lab as it stood.
type Grade struct {
	Verdict string     `json:"verdict,omitempty"`
	Met     int        `json:"met,omitempty"`
	Of      int        `json:"of,omitempty"`
	Causes  few[Cause] `json:"causes,omitempty"` // the root first
}

// A Cause is one finding of the grader.
type Cause struct {
	ID        string `json:"id"`
	Objective string `json:"objective"`
	Evidence  string `json:"evidence"`
}

// Finishes is true of the event that completes its item.
func (e Event) Finishes() bool { return e.Kind == Read || e.Kind == Checked && e.Verdict == "passed" }

// A Batch carries its sender's clock, by which the server corrects the times of its events.
type Batch struct {
	SentAt time.Time  `json:"sent_at"`
	Events few[Event] `json:"events"`
}

// A JoinResponse is the answer to a join.
type JoinResponse struct {
	Token string `json:"token"`
}

// An Offer is what a code opens, shown before the learner agrees.
type Offer struct {
	Class   string `json:"class"`
	Learner string `json:"learner,omitempty"` // whose seat a code for another laptop is
}
