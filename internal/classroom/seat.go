package classroom

import (
	"cmp"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/podschool/podschool/internal/class"
)

// longestGap is the most that the time between two events counts for, so that a lab left overnight does not take hours.
const longestGap = 30 * time.Minute

// A place is a seat as the file has it.
type place struct {
	number int
	class.Entry
	listed, joined bool
}

// A seat is one learner, with what their events add up to.
type seat struct {
	place
	limiter  *rate.Limiter
	lastSeen atomic.Int64 // in Unix time
	mirror   mirror

	events  int
	work    map[string]*work
	current *work
	hand    time.Time
	note    string
}

type work struct {
	class.Work
	attempt     string
	spent       time.Duration
	last, since time.Time
	best        int // objectives met at once, in this attempt
}

func newSeat(p place) *seat {
	return &seat{place: p, limiter: rate.NewLimiter(requestsASecond, requestBurst), work: map[string]*work{}}
}

func (s *seat) apply(e class.Event) {
	s.events++
	if e.Kind != class.HandDown { // which may be the instructor's
		s.lastSeen.Store(max(s.lastSeen.Load(), e.At.Unix()))
	}
	switch e.Kind {
	case class.HandUp:
		s.hand, s.note = cmp.Or(s.hand, e.At), e.Note
	case class.HandDown:
		s.hand, s.note = time.Time{}, ""
	case class.Read, class.Started, class.Seen, class.Checked, class.Hint, class.Solution, class.Stopped:
		if s.work[e.Item] == nil {
			s.work[e.Item] = &work{}
		}
		w := s.work[e.Item]
		if w.apply(e); e.Kind == class.Started || e.Kind != class.Read && (s.current == nil || !e.At.Before(s.current.last)) {
			s.current = w
		}
		if s.current == w && (e.Kind == class.Stopped || !w.DoneAt.IsZero()) {
			s.current = nil
		}
	}
}

func (w *work) apply(e class.Event) {
	if w.Item = e.Item; !w.DoneAt.IsZero() {
		return
	}
	if e.Kind == class.Read {
		w.DoneAt = e.At
		return
	}
	if e.Attempt != w.attempt {
		w.Attempts, w.attempt, w.Variant, w.last, w.since, w.best, w.Latest = w.Attempts+1, e.Attempt, e.Variant, e.At, e.At, 0, class.Grade{}
	}
	w.spent, w.last = w.spent+min(max(0, e.At.Sub(w.last)), longestGap), e.At
	switch e.Kind {
	case class.Hint:
		w.Hints++
	case class.Solution:
		w.Solution = true
	case class.Checked:
		w.Checks++
	}
	if e.Finishes() {
		w.DoneAt = e.At
	}
	if e.Verdict == "" {
		return
	}
	if w.Latest = e.Grade; e.Met > w.best {
		w.best, w.since = e.Met, e.At
	}
	if root := w.root(); root != "" && !slices.Contains(w.Roots, root) && len(w.Roots) < maxRoots {
		w.Roots = append(w.Roots, root)
	}
}

func (w *work) root() string {
	if len(w.Latest.Causes) == 0 {
		return ""
	}
	return w.Latest.Causes[0].ID
}

func (s *seat) stateOf(item string) class.State {
	switch w := s.work[item]; {
	case w == nil:
		return class.New
	case !w.DoneAt.IsZero():
		return class.Done
	case w == s.current:
		return class.Working
	}
	return class.Left
}

func (s *seat) record(items []class.Item) class.Record {
	record := class.Record{Seat: s.number, Entry: s.Entry, Joined: s.joined, Work: []class.Work{}}
	for _, item := range items {
		w := *cmp.Or(s.work[item.ID], &work{})
		w.Item, w.State, w.Seconds, w.Roots = item.ID, s.stateOf(item.ID), int(w.spent.Seconds()), append([]string{}, w.Roots...)
		w.Late = !item.Due.IsZero() && w.DoneAt.After(item.Due)
		record.Work = append(record.Work, w.Work)
	}
	return record
}
