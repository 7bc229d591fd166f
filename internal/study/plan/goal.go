package plan

import (
	"cmp"
	"context"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/usererr"
)

// SetGoal changes each part of the goal that is not nil, and keeps the rest. The date is as the learner typed it.
func SetGoal(ctx context.Context, store *progress.Store, date *string, minutesADay *int) error {
	goal, err := store.Goal(ctx)
	if err != nil {
		return err
	}
	goal.MinutesADay = cmp.Or(goal.MinutesADay, DefaultMinutesADay)
	if minutesADay != nil {
		goal.MinutesADay = *minutesADay
	}
	if goal.MinutesADay < progress.MinMinutesADay || goal.MinutesADay > progress.MaxMinutesADay {
		return usererr.Errorf("a plan takes from %d to %d minutes a day", progress.MinMinutesADay, progress.MaxMinutesADay)
	}
	if date != nil {
		parsed, err := calendar.Parse(*date, store.Now())
		if err != nil {
			return usererr.Wrap(err)
		}
		goal.Date = parsed.String()
	}
	return store.SetGoal(ctx, goal)
}
