package protocol

import (
	"cmp"
	"slices"
	"time"
)

// A Schedule says when an item is to be done. A time that is zero sets no bound.
type Schedule struct {
	Opens  time.Time `json:"opens,omitzero"` // learners do not see the item before
	Due    time.Time `json:"due,omitzero"`
	Closes time.Time `json:"closes,omitzero"` // a later pass earns nothing
}

// A GroupSchedule is an item's schedule for one of the roster's groups. A time that is zero is the item's own.
type GroupSchedule struct {
	Group string `json:"group"`
	Schedule
}

// Or fills in the times that are zero from another schedule.
func (s Schedule) Or(other Schedule) Schedule {
	return Schedule{Opens: cmp.Or(s.Opens, other.Opens), Due: cmp.Or(s.Due, other.Due), Closes: cmp.Or(s.Closes, other.Closes)}
}

// Extended moves the due time and the closing time, where there are any.
func (s Schedule) Extended(by time.Duration) Schedule {
	if !s.Due.IsZero() {
		s.Due = s.Due.Add(by)
	}
	if !s.Closes.IsZero() {
		s.Closes = s.Closes.Add(by)
	}
	return s
}

// ScheduleFor is false if the item is for none of a learner's groups. One who is in several gets the most time of any.
func (i Item) ScheduleFor(groups []string) (Schedule, bool) {
	var own []Schedule
	for _, g := range i.Groups {
		if HasGroup(groups, g.Group) {
			own = append(own, g.Or(i.Schedule))
		}
	}
	if len(own) == 0 {
		return i.Schedule, !i.GroupsOnly
	}
	widest := own[0]
	for _, s := range own[1:] {
		if s.Opens.Before(widest.Opens) {
			widest.Opens = s.Opens
		}
		widest.Due = laterBound(widest.Due, s.Due)
		widest.Closes = laterBound(widest.Closes, s.Closes)
	}
	return widest, true
}

func laterBound(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && a.After(b) {
		return a
	}
	return b
}

// HasGroup ignores letter case.
func HasGroup(groups []string, name string) bool {
	return slices.ContainsFunc(groups, func(group string) bool { return Fold(group) == Fold(name) })
}

// AllItems is the key of a learner's extra time for every item that has no key of its own.
const AllItems = "*"

// ExamClocks is the key of a learner's extra time on the clock of every exam.
const ExamClocks = "*clock"

// ExtraTime is how many more seconds one learner gets, by item.
type ExtraTime map[string]int

// OnClock is the learner's extra time in each exam.
func (e ExtraTime) OnClock() time.Duration { return time.Duration(e[ExamClocks]) * time.Second }

// For is the learner's extra time on one item.
func (e ExtraTime) For(item string) time.Duration {
	seconds, own := e[item]
	if !own {
		seconds = e[AllItems]
	}
	return time.Duration(seconds) * time.Second
}
