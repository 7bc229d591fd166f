package study

import (
	"context"
	"slices"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/progress"
)

// A Tracker holds the course against the progress file. Each method reads the file afresh, since another command may have changed it.
type Tracker struct {
	Course *course.Course
	Store  *progress.Store
}

// An Agenda is the learner as of now, with what they have set themselves.
type Agenda struct {
	Learner
	Goal          progress.Goal
	OpenInterview progress.Interview // the zero value, unless one can be resumed
}

// Agenda is quick, however many answers there are.
func (t Tracker) Agenda(ctx context.Context) (Agenda, error) {
	topics, err := Topics(t.Course)
	if err != nil {
		return Agenda{}, err
	}
	history, err := t.Store.History(ctx)
	if err != nil {
		return Agenda{}, err
	}
	goal, err := t.Store.Goal(ctx)
	if err != nil {
		return Agenda{}, err
	}
	open, ended, err := t.Store.LastInterviews(ctx)
	if err != nil {
		return Agenda{}, err
	}
	addTasks(topics, t.Course, history.Tasks)
	learner := NewLearner(topics, history, ended, t.Store.Now())
	if goal.Track != "" {
		// An import may bring a goal that this release lacks. The plan is then for the whole course.
		learner.Track, _ = t.Course.Track(goal.Track)
	}
	return Agenda{Learner: learner, Goal: goal, OpenInterview: open}, nil
}

// Summary reads every answer, and so is slower than Agenda.
func (t Tracker) Summary(ctx context.Context) (Summary, error) {
	agenda, err := t.Agenda(ctx)
	if err != nil {
		return Summary{}, err
	}
	answers, err := t.Store.AnswerCounts(ctx)
	if err != nil {
		return Summary{}, err
	}
	return agenda.Summary(answers), nil
}

// Export is all of the learner's progress, but for a running incident, whose variant would give its cause away.
func (t Tracker) Export(ctx context.Context, running session.Run) (progress.Document, error) {
	document, err := t.Store.Export(ctx)
	if err != nil || running.Incident == "" {
		return document, err
	}
	document.Attempts = slices.DeleteFunc(document.Attempts, func(attempt progress.Attempt) bool {
		return attempt.ID == running.Attempt && !attempt.Passed()
	})
	return document, nil
}
