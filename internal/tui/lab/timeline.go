package lab

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/tui/theme"
)

const maxChangesListed = 300

type timelineEntry struct {
	at   time.Time
	mark string // three cells wide
	text string
}

// renderTimeline merges the learner's changes with the cluster's events since the lab began.
func renderTimeline(grade checkers.LiveGrade, events []live.Event, width int) string {
	var entries []timelineEntry
	you := theme.Accent.Bold(true).Render("you")
	for _, change := range grade.Changes[max(0, len(grade.Changes)-maxChangesListed):] {
		entries = append(entries, timelineEntry{at: change.At, mark: you, text: theme.Bold.Render(change.What)})
	}
	for _, event := range events {
		if grade.Began.IsZero() || event.At.Unix() < grade.Began.Unix() {
			continue
		}
		mark := "   "
		if event.Warning {
			mark = theme.Warning.Render(" ! ")
		}
		text := theme.Faint.Render(event.Object) + " " + event.Text
		entries = append(entries, timelineEntry{at: event.At, mark: mark, text: text})
	}
	if len(entries) == 0 {
		return theme.Hang("", "Your changes will be listed here, each with what the cluster did next.", width)
	}

	// An event's time is in whole seconds. Within one second a change stays first, as the likely cause.
	slices.SortStableFunc(entries, func(a, b timelineEntry) int { return cmp.Compare(a.at.Unix(), b.at.Unix()) })
	var lines []string
	for _, entry := range entries {
		clock := theme.Faint.Render(entry.at.Local().Format(time.TimeOnly))
		lines = append(lines, theme.Hang(clock+" "+entry.mark+" ", entry.text, width))
	}
	return strings.Join(lines, "\n")
}
