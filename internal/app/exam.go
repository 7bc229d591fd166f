package app

import (
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
)

const maxExamMinutes = 24 * 60

// DrawExam draws a paper and its values, for a session to start.
func (a *App) DrawExam(goalID string, seed uint64, minutes int) (*session.Exam, error) {
	if minutes < 1 || minutes > maxExamMinutes {
		return nil, usererr.Errorf("--minutes takes a number from 1 to %d", maxExamMinutes)
	}
	goal, err := a.Course.Track(goalID)
	if usererr.Is(err) || err == nil && len(goal.Domains) == 0 {
		return nil, usererr.Errorf("there is no exam %.40q, only ckad and cka", goalID)
	}
	if err != nil {
		return nil, err
	}
	tasks, err := a.Course.Tasks()
	if err != nil {
		return nil, err
	}
	paper, err := exam.Draw(goal, tasks, seed, false)
	if err != nil {
		return nil, err
	}
	sheet, err := paper.Sheet(a.Course.Task)
	return &session.Exam{Sitting: exam.Sitting{Paper: paper, Minutes: minutes}, Sheet: sheet}, err
}
