// Package plan lays out the days up to a learner's interview or exam.
package plan

import (
	"cmp"
	"time"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
)

const (
	// DefaultMinutesADay is for a goal that gives none.
	DefaultMinutesADay = 60
	// daysWithoutDate is how far a plan with no date looks ahead.
	daysWithoutDate = 14
)

// A Plan lays the days out as if all will go well. It is made again from each result, so nothing of it is stored.
type Plan struct {
	Today       calendar.Date
	Track       course.Track
	Date        calendar.Date // of the interview or the exam; zero for none
	MinutesADay int
	Spent       time.Duration // today
	Days        []Day         // from today; none once the date is past
	LeftOut     []study.Task  // new work
	Unreviewed  int           // questions and labs that are still due at the end
}

// Past is true once the day of the interview is over.
func (p Plan) Past() bool { return p.Date != 0 && p.Date < p.Today }

// Event is what the date is the day of.
func (p Plan) Event() string { return cmp.Or(p.Track.Event, "interview") }

// A Day is part of a plan.
type Day struct {
	Date  calendar.Date
	Tasks []study.Task
}

// New covers the days before the interview, or today if that is the day.
func New(learner study.Learner, goal progress.Goal) Plan {
	plan := Plan{
		Today:       learner.Today(),
		Track:       learner.Track,
		MinutesADay: cmp.Or(goal.MinutesADay, DefaultMinutesADay),
		Spent:       spentToday(learner),
	}
	lastDay := plan.Today + daysWithoutDate - 1
	if date, err := time.Parse(time.DateOnly, goal.Date); err == nil {
		plan.Date = calendar.DateOf(date)
		lastDay = min(max(plan.Today, plan.Date-1), plan.Today+calendar.MaxDaysAhead)
	}
	if plan.Past() {
		return plan
	}

	p := planner{
		learner:   learner,
		dayLength: time.Duration(plan.MinutesADay) * time.Minute,
		backlog:   backlog(learner),
		reviews:   learner.ReviewItems(),
	}
	for date := plan.Today; date <= lastDay; date++ {
		available := p.dayLength
		if date == plan.Today {
			available -= plan.Spent
		}
		withMock := (lastDay-date)%7 == 0 && needsRehearsal(learner, date)
		plan.Days = append(plan.Days, p.planDay(date, available, withMock))
	}
	for _, task := range p.backlog {
		plan.LeftOut = append(plan.LeftOut, task.Task)
	}
	plan.Unreviewed = len(learner.DueOn(lastDay, p.reviews))
	return plan
}

// needsRehearsal is asked of the last day, and of each week before it.
func needsRehearsal(learner study.Learner, date calendar.Date) bool {
	if learner.Track.IsExam() {
		return date != learner.Today() || !learner.DidTasksToday()
	}
	return !learner.Track.NoInterviews && learner.DateOf(learner.LastInterview.EndedAt) != date
}

// MinutesNeeded is the least minutes a day, in quarters of an hour above the goal's, with which all new work fits.
// It is zero if no day is long enough.
func MinutesNeeded(learner study.Learner, goal progress.Goal) int {
	const step = 15
	current := cmp.Or(goal.MinutesADay, DefaultMinutesADay)
	for minutes := (current/step + 1) * step; minutes <= progress.MaxMinutesADay; minutes += step {
		goal.MinutesADay = minutes
		if len(New(learner, goal).LeftOut) == 0 {
			return minutes
		}
	}
	return 0
}

// spentToday goes by what the plan allows for each thing, since podschool times only interviews.
func spentToday(learner study.Learner) time.Duration {
	var spent time.Duration
	for _, topic := range learner.Topics {
		if learner.ReadToday(topic) {
			spent += topic.Length()
		}
	}
	for _, item := range learner.ReviewItems() {
		if learner.DateOf(item.Card.Last) == learner.Today() {
			spent += item.Length()
		}
	}
	return spent
}
