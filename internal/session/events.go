package session

import (
	"context"
	"errors"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/exam"
)

// Events has the listeners to each thing that happens in a lab.
type Events struct {
	// An error from one of these listeners reaches the user.
	Checked        Listeners[Checked]
	HintTaken      Listeners[HintTaken]
	CauseShown     Listeners[CauseShown]
	SolutionShown  Listeners[SolutionShown]
	IncidentFailed Listeners[IncidentFailed]
	ExamGraded     Listeners[ExamGraded]
	TaskMarked     Listeners[TaskMarked]

	// These happen whatever their listeners return.
	Started  Listeners[Started]
	Observed Listeners[Observed]
	Stopped  Listeners[Stopped]
}

// Listeners are called in order, and before the command goes on, so what they store is stored when it ends.
// The first error keeps the event from the rest.
type Listeners[E any] []func(context.Context, E) error

func (l Listeners[E]) emit(ctx context.Context, event E) error {
	for _, listener := range l {
		if err := listener(ctx, event); err != nil {
			return err
		}
	}
	return nil
}

// Started says that a lab is ready, after a start or a reset.
type Started struct {
	Run
	// FirstStart is when the attempt began, which is long ago after a reset. It is zero if that is not known.
	FirstStart time.Time
	// Grade looks at the new cluster once, which takes a moment.
	Grade func(context.Context) (checkers.LiveGrade, error)
}

// Observed has a live grade, which records no pass.
type Observed struct {
	Run
	Grade    checkers.LiveGrade
	Previous checkers.LiveGrade // the zero value for a Feed's first grade
}

// Checked has the report of a check that ran, whatever its verdict.
type Checked struct {
	Run
	Report  checkers.Report
	Changes []string // the learner's last
}

// HintTaken asks for one more hint. The listener that counts hints returns ErrNoMoreHints if all were taken before.
type HintTaken struct {
	Run
	Objective string
	Available int // the number of hints that the objective has
}

// ErrNoMoreHints comes from a listener, so that counting and adding a hint are one step also when two commands ask at once.
var ErrNoMoreHints = errors.New("every hint for this objective has been taken")

// CauseShown says that the learner is about to see a planted cause for the first time in an attempt, and has not passed.
type CauseShown struct{ Run }

// SolutionShown says that the learner is about to see the solution, and has not passed.
type SolutionShown struct{ Run }

// IncidentFailed says that an interview's incident was submitted without its fix.
type IncidentFailed struct{ Run }

// ExamGraded has an exam's result. It comes again if a listener fails.
type ExamGraded struct {
	Run
	Result exam.Result
}

// TaskMarked says that a task of practice was met, or given up.
type TaskMarked struct {
	Task    string
	Earned  float64 // from 0 to 1
	Seconds int
}

// Stopped says that a lab is about to be removed, or replaced by another.
type Stopped struct{ Run }
