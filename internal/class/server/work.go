package server

import (
	"cmp"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// maxGap caps the time counted between two events, so that a lab left running overnight does not count as hours of
// work.
const maxGap = 30 * time.Minute

// maxVariants bounds the passes kept for one lab, since a learner could invent variant names.
const maxVariants = 100

// work accumulates one learner's events on one item.
type work struct {
	protocol.Work // the totals so far
	// passes has the totals as they were at the first pass of each variant, the earliest first.
	// Which of them counts depends on the assignment, which the instructor may change at any time.
	passes []protocol.Work
	spent  time.Duration

	started   map[string]bool // for each attempt, whether its start was reported
	unstarted int             // how many of those are false

	// These are of the latest attempt.
	attempt     string
	passed      bool
	last, since time.Time
	best        int // objectives met at once
}

// resultFor returns the totals at the first pass that the assignment accepts, or else the totals so far.
func (w *work) resultFor(item protocol.Item) protocol.Work {
	for _, pass := range w.passes {
		if item.Accepts(pass.Variant) {
			return pass
		}
	}
	return w.Work
}

func (w *work) apply(e protocol.Event) {
	if e.Kind == protocol.Read {
		w.pass(e.At)
		return
	}
	w.countAttempt(e)
	if e.Attempt != w.attempt {
		w.switchAttempt(e)
	}
	if w.passed {
		return
	}
	w.BeganAt = cmp.Or(w.BeganAt, e.At)
	w.spent += min(max(0, e.At.Sub(w.last)), maxGap)
	w.Seconds = int(w.spent.Seconds())
	w.last = e.At
	switch e.Kind {
	case protocol.Hint:
		w.Hints++
	case protocol.CauseSeen:
		w.CauseSeen = true
	case protocol.Solution:
		w.Solution = true
	case protocol.Checked:
		w.Checks++
	case protocol.Scored:
		w.Score = &e.Score
		w.Seconds = int(max(0, e.At.Sub(w.BeganAt).Seconds())) // An exam has no events between its start and its end.
	}
	if e.Verdict != "" {
		w.grade(e)
	}
	if e.Finishes() {
		w.pass(e.At)
	}
}

// countAttempt marks the work as partial while it has an attempt whose start was not reported.
func (w *work) countAttempt(e protocol.Event) {
	if w.started == nil {
		w.started = map[string]bool{}
	}
	started, known := w.started[e.Attempt]
	if !known {
		w.Attempts++
		w.unstarted++
	}
	if !started && e.Kind == protocol.Started {
		started = true
		w.unstarted--
	}
	w.started[e.Attempt] = started
	w.Partial = w.unstarted > 0
}

func (w *work) switchAttempt(e protocol.Event) {
	w.Variant = e.Variant
	w.Latest = protocol.Grade{}
	w.attempt = e.Attempt
	w.passed = false
	w.last = e.At
	w.since = e.At
	w.best = 0
}

func (w *work) grade(e protocol.Event) {
	w.Latest = e.Grade
	if e.Met > w.best {
		w.best = e.Met
		w.since = e.At
	}
	if root := w.root(); root != "" && !slices.Contains(w.Roots, root) && len(w.Roots) < maxRoots {
		w.Roots = append(w.Roots, root)
	}
}

func (w *work) pass(at time.Time) {
	w.passed = true
	known := slices.ContainsFunc(w.passes, func(pass protocol.Work) bool { return pass.Variant == w.Variant })
	if known || len(w.passes) == maxVariants {
		return
	}
	totals := w.Work
	totals.DoneAt = at
	w.passes = append(w.passes, totals)
}

func (w *work) root() string {
	if len(w.Latest.Causes) == 0 {
		return ""
	}
	return w.Latest.Causes[0].ID
}
