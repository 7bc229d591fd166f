package interview

import (
	"context"
	"fmt"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/progress"
)

// IncidentID marks a running lab as one step of an interview.
func IncidentID(interview progress.Interview, step int) string {
	return fmt.Sprintf("%s/%d", interview.ID, step)
}

// Submit grades an incident, and returns its step with the result. After an error it can be graded again.
func Submit(ctx context.Context, lab *session.Session, incidentID string, step progress.Step) (progress.Step, checkers.Report, error) {
	submission, err := lab.Submit(ctx, incidentID)
	if err != nil {
		return step, checkers.Report{}, err
	}
	report := submission.Report
	step.Mark = &progress.Mark{Correct: report.Verdict == checkers.Passed}
	step.Activities = submission.Activities
	step.Unmet = nil
	for _, result := range report.Objectives {
		if result.Verdict != checkers.Passed {
			step.Unmet = append(step.Unmet, result.Text+": "+result.Observed)
		}
	}
	return step, report, nil
}
