package display

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

func joinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// classTime leaves the day out if that is today.
func classTime(moment, now time.Time) string {
	moment = moment.In(now.Location())
	if moment.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return moment.Format("15:04")
	}
	return moment.Format(dayLayout + " 15:04")
}

// scheduleText is empty for a schedule that sets no time.
func scheduleText(s protocol.Schedule, now time.Time) string {
	var parts []string
	if s.Opens.After(now) {
		parts = append(parts, "opens "+classTime(s.Opens, now))
	}
	if !s.Due.IsZero() {
		parts = append(parts, "due "+classTime(s.Due, now))
	}
	if !s.Closes.IsZero() {
		parts = append(parts, "closes "+classTime(s.Closes, now))
	}
	return strings.Join(parts, ", ")
}

func pointsText(points protocol.Points) string {
	if points == 1 {
		return "1 point"
	}
	return points.String() + " points"
}

// Terms are an item's points, its late rule, and the times other than its due time. They are empty if it has none.
func Terms(item protocol.Item, now time.Time) string {
	window := scheduleText(protocol.Schedule{Opens: item.Opens, Closes: item.Closes}, now)
	if item.Points == 0 {
		return window
	}
	var late string
	if item.LateRule.Percent > 0 {
		late = item.LateRule.String()
	}
	return joinFilled("; ", pointsText(item.Points), late, window)
}

// GroupTerms has a line for each group that an item names.
func GroupTerms(item protocol.Item, now time.Time) []string {
	var lines []string
	for _, g := range item.Groups {
		lines = append(lines, joinFilled(": ", "for "+plain.Line(g.Group), scheduleText(g.Schedule, now)))
	}
	if item.GroupsOnly {
		lines = append(lines, "for nobody else")
	}
	return lines
}

// MarkText is a mark, with the reason for what it lacks.
func MarkText(mark protocol.Mark) string {
	text := fmt.Sprintf("%s of %s", mark.Points, pointsText(mark.Of))
	if mark.Score != nil {
		text += fmt.Sprintf(", for a score of %g", *mark.Score)
	}
	if remark := mark.Remark(); remark != "" {
		text += " (" + remark + ")"
	}
	return text
}

// Standing goes beside a learner's assignment: its mark or, until there is one, its due time and its points.
func Standing(status member.Status, item protocol.Item, now time.Time) string {
	mark, marked := status.Marks[item.ID]
	switch {
	case marked && !mark.Missing:
		return MarkText(mark)
	case item.Points == 0:
		return DueTime(item, now)
	}
	return joinFilled(theme.Faint.Render(", "), DueTime(item, now), theme.Faint.Render(pointsText(item.Points)))
}

// TotalMarks is empty until the learner has a mark.
func TotalMarks(status member.Status) string {
	if len(status.Marks) == 0 {
		return ""
	}
	var earned, of protocol.Points
	var place string
	for _, mark := range status.Marks {
		earned += mark.Points
		of += mark.Of
		place = strings.Replace(mark.GradedOn.Phrase(), "the learner's", "your", 1)
	}
	return fmt.Sprintf("You have %s of %s so far, graded %s.", earned.Rounded(), pointsText(of.Rounded()), place)
}

// ExtraTime lists the times that a learner's extra time has moved.
func ExtraTime(record protocol.Record, now time.Time) string {
	name := plain.Line(record.Name)
	if len(record.ExtraTime) == 0 {
		return name + " has no extra time."
	}
	clock := fmt.Sprintf("%s has %.0f more minutes on the clock of every exam, which also closes that much later.", name, record.ExtraTime.OnClock().Minutes())
	_, hasClock := record.ExtraTime[protocol.ExamClocks]
	if hasClock && len(record.ExtraTime) == 1 {
		return clock
	}
	lines := []string{name + " has extra time on these assignments."}
	if _, onAll := record.ExtraTime[protocol.AllItems]; onAll {
		lines[0] = name + " has extra time on every assignment, later ones too."
	}
	for _, work := range record.Work {
		if work.State != protocol.Unassigned && record.ExtraTime.For(work.Item) > 0 {
			times := cmp.Or(scheduleText(work.Schedule, now), "it has no due time yet")
			lines = append(lines, "  "+plain.Line(work.Item)+": "+times)
		}
	}
	hasExam := slices.ContainsFunc(record.Work, func(work protocol.Work) bool { return instructor.IsExam(work.Item) })
	if hasClock {
		lines = append(lines, clock)
	} else if hasExam {
		lines = append(lines, "That leaves an exam's clock as it is; --clock adds to that.")
	}
	return strings.Join(lines, "\n")
}
