package protocol

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

var noon = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

func TestADayOfLatenessBeginsOneSecondAfterTheLast(t *testing.T) {
	item := Item{Points: 10, Schedule: Schedule{Due: noon}, LateRule: LateRule{Percent: 40, PerDay: true}}
	for late, want := range map[time.Duration]Points{0: 10, time.Second: 6, 24 * time.Hour: 6, 24*time.Hour + time.Second: 2, 49 * time.Hour: 0} {
		if mark := item.MarkFor(Work{DoneAt: noon.Add(late)}, noon.AddDate(1, 0, 0), OnLaptop); mark.Points != want {
			t.Errorf("%s late: got %+v, want %s", late, mark, want)
		}
	}
}

func TestMoreTimeOrAnEarlierPassNeverLowersAMark(t *testing.T) {
	hours := rapid.Custom(func(t *rapid.T) time.Duration {
		return time.Duration(rapid.IntRange(0, 200).Draw(t, "hours")) * time.Hour
	})
	property.Check(t, func(t *rapid.T) {
		item := Item{
			Points:   Points(rapid.IntRange(1, 100_000).Draw(t, "cents")) / 100,
			Schedule: Schedule{Due: noon, Closes: noon.Add(hours.Draw(t, "open for"))},
			LateRule: LateRule{Percent: rapid.IntRange(0, 100).Draw(t, "percent"), PerDay: rapid.Bool().Draw(t, "per day")},
		}
		done := noon.Add(hours.Draw(t, "late by"))
		mark := item.MarkFor(Work{DoneAt: done}, done, OnLaptop).Points
		earlier := item.MarkFor(Work{DoneAt: done.Add(-hours.Draw(t, "earlier by"))}, done, OnLaptop).Points
		item.Schedule = item.Extended(hours.Draw(t, "extended by"))
		extended := item.MarkFor(Work{DoneAt: done}, done, OnLaptop).Points
		if mark < 0 || earlier < mark || extended < mark || max(earlier, extended) > item.Points {
			t.Fatalf("of %s: %s, and %s if earlier, and %s if extended", item.Points, mark, earlier, extended)
		}
	})
}
