package session

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/exam"
)

// SubmitExam grades the exam the first time, and gives the same result after that. After an error it can be tried again.
func (s *Session) SubmitExam(ctx context.Context) (exam.Result, error) {
	r, err := s.examRecord(ctx)
	if err != nil {
		return exam.Result{}, err
	}
	var result exam.Result
	err = s.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		if sitting.IsPractice() {
			return ErrNoExam
		}
		if sitting.Result != nil {
			result = *sitting.Result
			return nil
		}
		var err error
		result, err = s.gradeExam(ctx, r)
		sitting.Result = &result
		return err
	})
	if err == nil {
		err = s.storeResult(ctx, r)
	}
	if err != nil {
		return exam.Result{}, err
	}
	// This comes last, so that a submit that is killed cannot leave an ungraded cluster open to changes.
	if s.requireRunning(ctx, r) == nil {
		err = blueprint.AdmitLearnerUntil(ctx, s.provider(r), s.clusterDir(r.Cluster), time.Now().AddDate(1, 0, 0))
	}
	return result, err
}

func (s *Session) gradeExam(ctx context.Context, r record) (exam.Result, error) {
	submitted := time.Now()
	e, err := s.loadExam(r)
	if err != nil {
		return exam.Result{}, err
	}
	grader, err := s.grader(ctx, activeLab{record: r, lab: e.Sheet.Lab})
	if err != nil {
		return exam.Result{}, err
	}
	// What it waits for would name an objective, and the exam runs on if this is interrupted.
	report, err := grader.Check(ctx, r.Baseline, func(string) {})
	if err != nil {
		return exam.Result{}, err
	}
	history, err := grader.History(ctx, r.Baseline)
	if err != nil {
		return exam.Result{}, examNotGraded(err.Error())
	}
	result, err := e.Grade(e.Sheet, report, history, submitted)
	if errors.Is(err, exam.ErrNothingGraded) {
		return result, examNotGraded(firstBrokenReason(report))
	}
	if s.rules.AllowSolution(ctx, r.run()) != nil {
		for i := range result.Tasks {
			result.Tasks[i].QuickestWay = ""
		}
	}
	return result, err
}

// storeResult is a step of its own, so that the grade stands if it fails, and the next submit tries it again.
func (s *Session) storeResult(ctx context.Context, r record) error {
	return s.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		if sitting.Stored {
			return nil
		}
		if err := s.Events.ExamGraded.emit(ctx, ExamGraded{Run: r.run(), Result: *sitting.Result}); err != nil {
			return fmt.Errorf("the exam is graded, but that could not be saved: %w; submit it again", err)
		}
		sitting.Stored = true
		return nil
	})
}

func firstBrokenReason(report checkers.Report) string {
	result, _ := firstBroken(report) // Every task has one.
	return result.Observed
}

func examNotGraded(reason string) error {
	return fmt.Errorf("the exam was not graded, and that is not your fault: %s; submit it again", reason)
}
