package app

import (
	"context"

	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
)

const maxExamMinutes = 24 * 60

// DrawExam draws a paper and its values, for a session to start on a cluster.
func (a *App) DrawExam(ctx context.Context, goal string, seed uint64, minutes int, cluster string) (*session.Exam, error) {
	if minutes < 1 || minutes > maxExamMinutes {
		return nil, usererr.Errorf("--minutes takes a number from 1 to %d", maxExamMinutes)
	}
	paper, err := exam.DrawFrom(a.Course, goal, seed, a.Providers.OffersRealNodes(ctx, cluster))
	if err != nil {
		return nil, err
	}
	sheet, err := paper.Sheet(a.Course.Task)
	return &session.Exam{Sitting: exam.Sitting{Paper: paper, Minutes: minutes}, Sheet: sheet}, err
}
