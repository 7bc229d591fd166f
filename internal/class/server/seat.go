package server

import (
	"cmp"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A place is a seat as the file has it.
type place struct {
	number int
	protocol.Entry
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

func (s *seat) apply(e protocol.Event) {
	s.events++
	if e.Kind != protocol.HandDown { // which may be the instructor's
		s.lastSeen.Store(max(s.lastSeen.Load(), e.At.Unix()))
	}
	switch e.Kind {
	case protocol.HandUp:
		s.hand, s.note = cmp.Or(s.hand, e.At), cmp.Or(e.Note, s.note)
	case protocol.HandDown:
		s.hand, s.note = time.Time{}, ""
	case protocol.Read, protocol.Started, protocol.Seen, protocol.Checked, protocol.Hint, protocol.Solution, protocol.Stopped:
		if s.work[e.Item] == nil {
			s.work[e.Item] = &work{}
		}
		w := s.work[e.Item]
		w.apply(e)
		if e.Kind == protocol.Started || e.Kind != protocol.Read && (s.current == nil || !e.At.Before(s.current.last)) {
			s.current = w
		}
		if s.current == w && (e.Kind == protocol.Stopped || w.passed) {
			s.current = nil
		}
	}
}

func (s *seat) stateOf(item protocol.Item) protocol.State {
	switch w := s.work[item.ID]; {
	case w == nil:
		return protocol.New
	case !w.resultFor(item).DoneAt.IsZero():
		return protocol.Done
	case w == s.current:
		return protocol.Working
	}
	return protocol.Left
}

func (s *seat) record(items []protocol.Item) protocol.Record {
	record := protocol.Record{Seat: s.number, Entry: s.Entry, Joined: s.joined, Work: []protocol.Work{}}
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
