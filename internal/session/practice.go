package session

import (
	"context"
	"errors"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/task"
)

// DealTask starts the time of the next task of practice, if the last is marked and the clock has time left.
func (w *Workspace) DealTask(ctx context.Context) error {
	r, err := w.examRecord(ctx)
	if err != nil {
		return err
	}
	return w.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		sitting.Deal(time.Now())
		return nil
	})
}

// A gradedTask is one task of the running sheet, with a grader for that alone.
type gradedTask struct {
	task.Drawn
	active activeLab
	grader *checkers.Grader
}

func (t gradedTask) mark(ctx context.Context) task.Mark {
	return t.Mark(t.grader.GradeLive(ctx, t.active.Baseline).Report)
}

// taskToGrade refuses while an exam runs.
func (s *Session) taskToGrade(ctx context.Context, number int) (gradedTask, error) {
	r, err := s.examRecord(ctx)
	if err != nil {
		return gradedTask{}, err
	}
	e, err := s.loadExam(r)
	switch {
	case err != nil:
		return gradedTask{}, err
	case e.Runs():
		return gradedTask{}, errExamRuns
	case number > len(e.Items): // Another command has started another sheet.
		return gradedTask{}, ErrNoExam
	}
	t := gradedTask{Drawn: e.Sheet.Tasks[number-1]}
	t.active = activeLab{record: r, lab: t.Lab}
	t.grader, err = s.grader(ctx, t.active)
	return t, err
}

// FollowTask grades one task of practice, or of a graded exam, after each change, until ctx ends.
// In practice it ends the task's turn once that is met.
func (s *Session) FollowTask(ctx context.Context, number int, show func(task.Mark)) error {
	t, err := s.taskToGrade(ctx, number)
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	feed, err := s.connect(ctx, t.active, t.grader)
	if err != nil {
		return err
	}
	feed.observed = nil
	feed.Objectives(func(grade checkers.LiveGrade) {
		seen := time.Now()
		mark := t.Mark(grade.Report.Revealed())
		if mark.Met() {
			mark = t.mark(ctx) // A round is many reads. Two that agree rule out a change in between.
		}
		if mark.Met() {
			if err := s.endTurn(ctx, t, mark, seen); err != nil {
				fail(err)
			}
		}
		show(mark)
	})
	return context.Cause(ctx)
}

// GiveUpTask ends a task's turn of practice with what it earns as it stands.
func (s *Session) GiveUpTask(ctx context.Context, number int) error {
	now := time.Now()
	t, err := s.taskToGrade(ctx, number)
	if err != nil {
		return err
	}
	mark := t.mark(ctx)
	return errors.Join(context.Cause(ctx), s.endTurn(ctx, t, mark, now))
}

// endTurn does nothing unless it is the task's turn.
func (s *Session) endTurn(ctx context.Context, t gradedTask, mark task.Mark, at time.Time) error {
	return s.changeSitting(ctx, t.active.record, func(sitting *exam.Sitting) error {
		if !sitting.InTurn() || len(sitting.Turns) != t.Number {
			return nil
		}
		sitting.EndTurn(mark, at)
		if mark.Broken {
			return nil
		}
		return s.Events.TaskMarked.emit(ctx, TaskMarked{Task: t.ID, Earned: mark.Earned, Seconds: sitting.Turns[t.Number-1].Seconds})
	})
}
