package mockinterview

import (
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

func (i *incident) text(width int) string {
	switch i.run.Phase() {
	case interview.Working:
		return i.introduction(width)
	case interview.NamingCause:
		return i.causeChoices(width)
	case interview.Ungraded:
		return theme.Hang("", "You have submitted this incident, and its grading did not end.", width)
	case interview.Grading:
		return theme.Hang("", "Grading, with the clock stopped. Where the fix has to stand a drill, that can take a few minutes.", width)
	case interview.Graded:
		return i.result(width)
	default:
		return ""
	}
}

func (i *incident) introduction(width int) string {
	const rules = "You get a ticket, a cluster and a shell. " +
		"There is no hint and no grade until you submit, with ctrl+g and then c. Then you name the cause. " +
		"Where the ticket speaks of a check, that is your submission."
	timing := "Allow " + theme.Count(i.lab.Minutes, "minute") + ". The clock runs only while the cluster does."
	return strings.Join([]string{
		theme.Bold.Render("A live incident: " + i.lab.Title),
		theme.Hang("", rules, width),
		theme.Hang("", timing, width),
	}, "\n\n")
}

func (i *incident) causeChoices(width int) string {
	text := theme.Bold.Render("What was the root cause?") + "\n"
	for index, suspect := range i.lab.Suspects() {
		text += "\n" + widget.Choice("   ", index, theme.Hang("", plain.Line(suspect), width-widget.ChoiceIndent))
	}
	return text
}

func (i *incident) result(width int) string {
	step := i.run.Step()
	diagnosis := display.Mark(checkers.Passed) + " You named the cause: "
	if step.Given != step.Cause {
		diagnosis = display.Mark(checkers.Failed) + " That was not the cause. It was this: "
	}
	return strings.Join([]string{
		display.Verdict(i.report),
		theme.Hang("", diagnosis+plain.Line(step.Cause), width),
		display.Report(i.report, width),
	}, "\n\n")
}
