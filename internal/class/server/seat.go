package server

import (
	"cmp"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/podschool/podschool/internal/class/protocol"
)

// seatInfo is the part of a seat that is stored in the database.
type seatInfo struct {
	number int
	protocol.Entry
	listed    bool // on the roster
	joined    bool
	extraTime protocol.ExtraTime
	alias     string // replaces the number on the anonymous page, if seats were numbered in the roster's order
}

// seat is one learner, with the state computed from their events.
type seat struct {
	seatInfo
	limiter  *rate.Limiter
	lastSeen atomic.Int64 // in Unix time
	screen   sharedScreen
	exposed  bool // its learner has had a shell beside its token

	events  int
	work    map[string]*work
	current *work
	hand    time.Time
	note    string
}

func newSeat(p seatInfo) *seat {
	return &seat{seatInfo: p, limiter: rate.NewLimiter(requestsPerSecond, requestBurst), work: map[string]*work{}}
}

func (s *seat) apply(e protocol.Event) {
	s.events++
	if e.Kind != protocol.HandDown { // The instructor can lower a hand too.
		s.lastSeen.Store(max(s.lastSeen.Load(), e.At.Unix()))
	}
	switch e.Kind {
	case protocol.HandUp:
		s.hand = cmp.Or(s.hand, e.At)
		s.note = cmp.Or(e.Note, s.note)
	case protocol.HandDown:
		s.hand = time.Time{}
		s.note = ""
	case protocol.Read, protocol.Started, protocol.Seen, protocol.Checked, protocol.Hint, protocol.CauseSeen, protocol.Solution, protocol.Stopped,
		protocol.Scored:
		s.applyToWork(e)
	}
}

// applyToWork adds an event to its item's totals, and tracks which lab the learner is in.
func (s *seat) applyToWork(e protocol.Event) {
	if s.work[e.Item] == nil {
		s.work[e.Item] = &work{}
	}
	w := s.work[e.Item]
	w.apply(e)
	isLatest := s.current == nil || !e.At.Before(s.current.last)
	if e.Kind == protocol.Started || (e.Kind != protocol.Read && isLatest) {
		s.current = w
	}
	if s.current == w && (e.Kind == protocol.Stopped || w.passed) {
		s.current = nil
	}
}

func (s *seat) stateOf(item protocol.Item) protocol.State {
	w := s.work[item.ID]
	_, assigned := item.ScheduleFor(s.Groups)
	switch {
	case !assigned:
		return protocol.Unassigned
	case w == nil:
		return protocol.New
	case !w.resultFor(item).DoneAt.IsZero():
		return protocol.Done
	case w == s.current:
		return protocol.Working
	}
	return protocol.Left
}

// resultOf takes an item from ownItem.
func (s *seat) resultOf(own protocol.Item, now time.Time, place protocol.Place) protocol.Work {
	result := cmp.Or(s.work[own.ID], &work{}).resultFor(own)
	result.Item = own.ID
	result.State = s.stateOf(own)
	result.Roots = append([]string{}, result.Roots...)
	result.Schedule = own.Schedule
	if own.Exam == "" {
		result.BeganAt = time.Time{}
		result.Score = nil
	}
	if own.Exam != "" || own.SeedEach {
		result.Seed = &own.Seed
	}
	missedDue := !own.Due.IsZero() && result.DoneAt.After(own.Due)
	missedClose := !own.Closes.IsZero() && !result.DoneAt.IsZero() && cmp.Or(result.BeganAt, result.DoneAt).After(own.Closes)
	result.Late = missedDue || missedClose
	result.Mark = own.MarkFor(result, now, place)
	return result
}

func (st *store) recordOf(s *seat) protocol.Record {
	record := protocol.Record{
		Seat:      s.number,
		Entry:     s.Entry,
		Joined:    s.joined,
		Dropped:   st.roster != nil && !s.listed,
		ExtraTime: s.extraTime,
		Work:      []protocol.Work{},
	}
	for _, item := range st.setup.Items {
		result := protocol.Work{Item: item.ID, State: protocol.Unassigned, Roots: []string{}}
		if own, assigned := s.ownItem(item); assigned {
			result = s.resultOf(own, st.now(), st.placeOf(s))
		}
		record.Work = append(record.Work, result)
	}
	return record
}
