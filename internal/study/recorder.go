package study

import (
	"context"
	"fmt"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
)

// A Recorder writes the session's events to the progress file, and is the session's History.
type Recorder struct{ Store *progress.Store }

// OnChecked records a pass, or else the causes.
func (r Recorder) OnChecked(ctx context.Context, event session.Checked) error {
	if event.Report.Verdict != checkers.Passed {
		r.meetCauses(ctx, event.Run, event.Report, checkers.Report{})
		return nil
	}
	if err := r.Store.Pass(ctx, event.Attempt, event.Changes...); err != nil {
		return fmt.Errorf("you passed, but that could not be saved: %w; check again", err)
	}
	return nil
}

// OnObserved records the causes that are new in a live grade.
func (r Recorder) OnObserved(ctx context.Context, event session.Observed) error {
	r.meetCauses(ctx, event.Run, event.Grade.Report, event.Previous.Report)
	return nil
}

// meetCauses reports no error. The causes are only for the notes, and must not cost the learner a grade.
func (r Recorder) meetCauses(ctx context.Context, run session.Run, report, previous checkers.Report) {
	earlier := previous.Causes()
	for _, cause := range report.Causes() {
		known := slices.ContainsFunc(earlier, func(c diagnose.Cause) bool { return c.ID == cause.ID })
		if cause.Kind == diagnose.Root && !known {
			_ = r.Store.MeetCause(ctx, run.Attempt, cause.ID)
		}
	}
}

// OnCauseShown records that a later pass had this help.
func (r Recorder) OnCauseShown(ctx context.Context, event session.CauseShown) error {
	return r.Store.SeeCause(ctx, event.Attempt)
}

// HasSeenCause is true once any attempt has.
func (r Recorder) HasSeenCause(ctx context.Context) (bool, error) {
	attempts, err := r.Store.Attempts(ctx)
	return slices.ContainsFunc(attempts, func(a progress.Attempt) bool { return a.CauseSeen }), err
}

// OnHintTaken records a hint, if the objective has one left.
func (r Recorder) OnHintTaken(ctx context.Context, event session.HintTaken) error {
	taken, err := r.Store.TakeHint(ctx, event.Attempt, event.Objective, event.Available)
	if err != nil {
		return err
	}
	if !taken {
		return session.ErrNoMoreHints
	}
	return nil
}

// OnSolutionShown records that a later pass had this help.
func (r Recorder) OnSolutionShown(ctx context.Context, event session.SolutionShown) error {
	return r.Store.SeeSolution(ctx, event.Attempt)
}

// OnIncidentFailed records a miss, which brings the lab back for review.
func (r Recorder) OnIncidentFailed(ctx context.Context, event session.IncidentFailed) error {
	return r.Store.Fail(ctx, event.Attempt)
}

// OnExamGraded records the score, and each task that could be graded.
func (r Recorder) OnExamGraded(ctx context.Context, event session.ExamGraded) error {
	result := event.Result
	var tasks []progress.TaskResult
	for _, t := range result.Tasks {
		if !t.Broken {
			tasks = append(tasks, progress.TaskResult{Task: t.ID, Earned: t.Earned / t.Weight, Seconds: t.Seconds, InExam: true, At: result.EndedAt})
		}
	}
	return r.Store.AddExam(ctx, progress.Exam{Goal: result.Goal, Seed: result.Seed, Score: result.Score, Seconds: result.Seconds, EndedAt: result.EndedAt}, tasks)
}

// OnTaskMarked records a task of practice.
func (r Recorder) OnTaskMarked(ctx context.Context, event session.TaskMarked) error {
	return r.Store.AddPractice(ctx, event.Task, event.Earned, event.Seconds)
}

// Begin adds an attempt, and returns its id.
func (r Recorder) Begin(ctx context.Context, run session.Run) (int64, error) {
	return r.Store.Begin(ctx, run.Lab, run.Variant, run.Cluster)
}

// Attempt compares the lab and the variant too, since a progress file that was replaced has other attempts under the same ids.
func (r Recorder) Attempt(ctx context.Context, run session.Run) (session.Attempt, error) {
	attempts, err := r.Store.Attempts(ctx)
	if err != nil {
		return session.Attempt{}, err
	}
	stored := list.Find(attempts, func(a progress.Attempt) bool {
		return a.ID == run.Attempt && a.Lab == run.Lab && a.Variant == run.Variant
	})
	attempt := session.Attempt{
		ID:          stored.ID,
		StartedAt:   stored.StartedAt,
		Passed:      stored.Passed(),
		PassedAt:    stored.PassedAt,
		HintsToPass: stored.HintsToPass(),
		CauseSeen:   stored.CauseSeen,
		Solution:    stored.Solution,
	}
	for _, hint := range stored.Hints {
		attempt.Hints = append(attempt.Hints, hint.Objective)
	}
	return attempt, nil
}

// Tries counts the attempts at each variant of a lab.
func (r Recorder) Tries(ctx context.Context, lab string) (map[string]int, error) {
	attempts, err := r.Store.Attempts(ctx)
	if err != nil {
		return nil, err
	}
	tries := map[string]int{}
	for _, attempt := range attempts {
		if attempt.Lab == lab {
			tries[attempt.Variant]++
		}
	}
	return tries, nil
}
