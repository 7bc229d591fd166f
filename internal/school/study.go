package school

import (
	"context"
	"errors"

	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/study"
)

// Topics is the course as package study takes it.
func (c *Course) Topics() (topics []study.Topic, err error) {
	for _, chapter := range c.Chapters {
		var practice []study.Lab
		for _, id := range chapter.Labs {
			summary, err := c.Summary(id)
			if err != nil {
				return nil, err
			}
			practice = append(practice, study.Lab{Summary: summary, ID: id, Chapter: chapter.ID})
		}
		topics = append(topics, study.NewTopic(chapter, practice))
	}
	return topics, nil
}

// An Agenda is the learner as of now, with what they have set themselves.
type Agenda struct {
	study.Learner
	Goal        progress.Goal
	Open, Ended progress.Interview // the last of each, or the zero value
}

// Agenda reads the progress afresh.
func (s *School) Agenda(ctx context.Context) (a Agenda, err error) {
	topics, topicsErr := s.Topics()
	history, historyErr := s.progress.History(ctx)
	goal, goalErr := s.progress.Goal(ctx)
	open, ended, err := s.progress.LastInterviews(ctx)
	return Agenda{study.NewLearner(topics, history, ended, s.Now()), goal, open, ended}, errors.Join(topicsErr, historyErr, goalErr, err)
}

// Standing reads every answer, and so is slower than Agenda.
func (s *School) Standing(ctx context.Context) (study.Standing, error) {
	agenda, agendaErr := s.Agenda(ctx)
	bursts, err := s.progress.Bursts(ctx)
	return agenda.Standing(bursts), errors.Join(agendaErr, err)
}

// SetGoal changes what it is given, and keeps the rest. The date is as the learner typed it.
func (s *School) SetGoal(ctx context.Context, date *string, minutesADay *int) error {
	goal, err := s.progress.Goal(ctx)
	if err != nil {
		return err
	}
	if minutesADay != nil {
		goal.MinutesADay = *minutesADay
	} else if goal.MinutesADay == 0 {
		goal.MinutesADay = study.DefaultMinutesADay
	}
	if goal.MinutesADay < progress.MinMinutesADay || goal.MinutesADay > progress.MaxMinutesADay {
		return mistakef("a plan takes from %d to %d minutes a day", progress.MinMinutesADay, progress.MaxMinutesADay)
	}
	if date != nil {
		parsed, err := study.ParseDate(*date, s.Now())
		if err != nil {
			return Mistake{err}
		}
		goal.Date = parsed.String()
	}
	return s.progress.SetGoal(ctx, goal)
}

// ClearGoal takes the plan off the home screen.
func (s *School) ClearGoal(ctx context.Context) error {
	return s.progress.SetGoal(ctx, progress.Goal{})
}
