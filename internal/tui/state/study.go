// Package state has what more than one screen shows: the learner's studies, their class and the current lab.
// A screen is given only the parts that it uses. All of them belong to Bubble Tea's loop.
package state

import (
	"context"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/plan"
)

// Study is the learner's progress, as it was last read.
type Study struct {
	Outline study.Outline
	Agenda  study.Agenda
	Due     study.Due
	Plan    plan.Plan // the zero value if there is no goal
}

// ReadStudy reads the progress. It is too slow for the loop.
func ReadStudy(ctx context.Context, tracker study.Tracker) (Study, error) {
	outline, err := tracker.Outline(ctx)
	if err != nil {
		return Study{}, err
	}
	agenda, err := tracker.Agenda(ctx)
	if err != nil {
		return Study{}, err
	}
	s := Study{Outline: outline, Agenda: agenda, Due: agenda.Due()}
	if agenda.Goal.MinutesADay > 0 {
		s.Plan = plan.New(agenda.Learner, agenda.Goal)
	}
	return s, nil
}

// TodaysTasks returns the plan's tasks for today, if there is a plan.
func (s *Study) TodaysTasks() []study.Task {
	if len(s.Plan.Days) == 0 {
		return nil
	}
	return s.Plan.Days[0].Tasks
}

// LabsOf returns the labs of a chapter.
func (s *Study) LabsOf(chapterID string) []study.LabEntry {
	for _, chapter := range s.Outline.Chapters {
		if chapter.ID == chapterID {
			return chapter.Labs
		}
	}
	return nil
}

// FirstUnpassed returns the id of the first lab that is not passed, or "" if all are.
func FirstUnpassed(entries []study.LabEntry) string {
	for _, entry := range entries {
		if entry.Status != study.LabPassed {
			return entry.ID
		}
	}
	return ""
}
