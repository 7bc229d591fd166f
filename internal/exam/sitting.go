package exam

import (
	"slices"
	"time"

	"github.com/podschool/podschool/internal/usererr"
)

const (
	// DefaultMinutes is how long both real exams take.
	DefaultMinutes = 120
	maxMinutes     = 24 * 60
)

// RequireMinutes says why a clock cannot have so many, if it cannot.
func RequireMinutes(minutes int) error {
	if minutes < 1 || minutes > maxMinutes {
		return usererr.Errorf("--minutes takes a number from 1 to %d", maxMinutes)
	}
	return nil
}

// A Sitting is one learner's go at a paper. It is stored as JSON.
type Sitting struct {
	Paper
	Minutes int       `json:"minutes"`
	Began   time.Time `json:"began,omitzero"`
	EndBy   time.Time `json:"end_by,omitzero"` // a class may cut the minutes short
	Outages []Outage  `json:"outages,omitempty"`
	Flagged []int     `json:"flagged,omitempty"` // by the tasks' numbers
	Result  *Result   `json:"result,omitempty"`
	Stored  bool      `json:"stored,omitempty"` // the progress and the class have the result
	Turns   []Turn    `json:"turns,omitempty"`  // of practice
}

// An Outage is a time in which the cluster was down. It has no end until the cluster is back.
type Outage struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to,omitzero"`
}

// GivenBack is the time that outages have added.
func (s Sitting) GivenBack() time.Duration {
	var total time.Duration
	for _, outage := range s.Outages {
		total += max(0, outage.To.Sub(outage.From))
	}
	return total.Round(time.Second)
}

// Deadline is by the wall's clock.
func (s Sitting) Deadline() time.Time { return s.Began.Add(s.allowed() + s.GivenBack()) }

func (s Sitting) allowed() time.Duration {
	allowed := time.Duration(s.Minutes) * time.Minute
	if s.EndBy.IsZero() {
		return allowed
	}
	return min(allowed, max(0, s.EndBy.Sub(s.Began)))
}

// Runs is true of an exam that has not been graded.
func (s Sitting) Runs() bool { return !s.IsPractice() && s.Result == nil }

// Left is the time on the clock, which stands while the cluster is known to be down.
func (s Sitting) Left(now time.Time) time.Duration {
	if s.isDown() {
		now = s.Outages[len(s.Outages)-1].From
	}
	return max(0, s.Deadline().Sub(now))
}

// elapsed goes on after the deadline, and leaves the outages out.
func (s Sitting) elapsed(now time.Time) time.Duration { return now.Sub(s.Began) - s.GivenBack() }

func (s Sitting) isDown() bool { return len(s.Outages) > 0 && s.Outages[len(s.Outages)-1].To.IsZero() }

// WentDown stops the clock at the last moment at which the cluster ran. Once time is up, nothing is given back.
func (s *Sitting) WentDown(at time.Time) {
	if s.Result != nil || s.isDown() || !at.Before(s.Deadline()) {
		return
	}
	// What the cluster last stored can be older than the start, or than the end of the last outage.
	earliest := s.Began
	if len(s.Outages) > 0 {
		earliest = s.Outages[len(s.Outages)-1].To
	}
	if at.Before(earliest) {
		at = earliest
	}
	s.Outages = append(s.Outages, Outage{From: at})
}

// CameBack starts the clock again.
func (s *Sitting) CameBack(at time.Time) {
	if s.isDown() {
		s.Outages[len(s.Outages)-1].To = at
	}
}

// ToggleFlag marks a task to come back to, or takes that mark away.
func (s *Sitting) ToggleFlag(number int) {
	if at := slices.Index(s.Flagged, number); at >= 0 {
		s.Flagged = slices.Delete(s.Flagged, at, at+1)
	} else {
		s.Flagged = append(s.Flagged, number)
	}
}
