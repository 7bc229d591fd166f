package tui

import (
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/tui/theme"
)

// timelineText merges the learner's changes with the cluster's events since the lab began.
func timelineText(glimpse checkers.Glimpse, events []live.Event, width int) string {
	const maxChanges = 300
	type moment struct {
		at        time.Time
		who, text string
	}
	var all []moment
	for _, change := range glimpse.Changes[max(0, len(glimpse.Changes)-maxChanges):] {
		all = append(all, moment{change.At, theme.Accent.Bold(true).Render("you"), theme.Bold.Render(change.What)})
	}
	for _, event := range events {
		who := "   "
		if event.Warning {
			who = theme.Warning.Render(" ! ")
		}
		if !glimpse.Began.IsZero() && event.At.Unix() >= glimpse.Began.Unix() {
			all = append(all, moment{event.At, who, theme.Faint.Render(event.Object) + " " + event.Text})
		}
	}
	// An event's time is in whole seconds. Within one, the change is the likely cause, and comes first.
	slices.SortStableFunc(all, func(a, b moment) int { return int(a.at.Unix() - b.at.Unix()) })
	if len(all) == 0 {
		return theme.Hang("", "Your changes will be listed here, each with what the cluster did next.", width)
	}
	var lines []string
	for _, m := range all {
		lines = append(lines, theme.Hang(theme.Faint.Render(m.at.Local().Format(time.TimeOnly))+" "+m.who+" ", m.text, width))
	}
	return strings.Join(lines, "\n")
}
