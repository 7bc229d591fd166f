package classroom

import (
	"cmp"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/podschool/podschool/internal/class"
)

// A place is a seat as the file has it.
type place struct {
	number int
	class.Entry
	listed, joined bool
	alias          string // stands for the number on the page without names, if that would give the learner away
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
		s.hand, s.note = cmp.Or(s.hand, e.At), cmp.Or(e.Note, s.note)
	case class.HandDown:
		s.hand, s.note = time.Time{}, ""
	case class.Read, class.Started, class.Seen, class.Checked, class.Hint, class.Solution, class.Stopped:
		if s.work[e.Item] == nil {
			s.work[e.Item] = &work{}
		}
		w := s.work[e.Item]
		w.apply(e)
		if e.Kind == class.Started || e.Kind != class.Read && (s.current == nil || !e.At.Before(s.current.last)) {
			s.current = w
		}
		if s.current == w && (e.Kind == class.Stopped || w.passed) {
			s.current = nil
		}
	}
}

func (s *seat) stateOf(item class.Item) class.State {
	switch w := s.work[item.ID]; {
	case w == nil:
		return class.New
	case !w.resultFor(item).DoneAt.IsZero():
		return class.Done
	case w == s.current:
		return class.Working
	}
	return class.Left
}

func (s *seat) record(items []class.Item) class.Record {
	record := class.Record{Seat: s.number, Entry: s.Entry, Joined: s.joined, Work: []class.Work{}}
	for _, item := range items {
		result := cmp.Or(s.work[item.ID], &work{}).resultFor(item)
		result.Item = item.ID
		result.State = s.stateOf(item)
		result.Roots = append([]string{}, result.Roots...)
		result.Late = !item.Due.IsZero() && result.DoneAt.After(item.Due)
		record.Work = append(record.Work, result)
	}
	return record
}
