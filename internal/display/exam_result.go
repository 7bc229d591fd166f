package display

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

const tasksLegend = "A task's time is an estimate: the time before each of your requests counts for the task that the request was about. " +
	"Each task's text now ends with its quickest way."

// ExamResult has the score, then the domains and the tasks, and then every lost mark.
func ExamResult(r exam.Result, width int) []string {
	paragraphs := []string{theme.Hang("", scoreText(r), width), domainLines(r), taskLines(r), faintLines(theme.Hang("", tasksLegend, width))}
	var sections []string
	for _, t := range r.Tasks {
		if t.Earned == t.Weight {
			continue
		}
		paragraphs = append(paragraphs, lostMarks(t, width))
		if !t.Broken && !slices.Contains(sections, t.Section) {
			sections = append(sections, t.Section)
		}
	}
	if len(sections) == 0 {
		return paragraphs
	}
	return append(paragraphs, theme.Bold.Render("What to study")+"\n  podschool read "+strings.Join(sections, "\n  podschool read "))
}

func scoreText(r exam.Result) string {
	verdict := "below the pass mark"
	if r.Passed {
		verdict = "which reaches the pass mark"
	}
	text := theme.Bold.Render(fmt.Sprintf("You scored %g of 100", r.Score)) + fmt.Sprintf(", %s of %d. You took %s.", verdict, r.PassMark, seconds(r.Seconds))
	if r.GivenBackSeconds > 0 {
		text += fmt.Sprintf(" The cluster was down for %s, and that time was given back.", seconds(r.GivenBackSeconds))
	}
	if slices.ContainsFunc(r.Tasks, func(t exam.TaskResult) bool { return t.Broken }) {
		text += " The score leaves out what could not be graded."
	}
	return text
}

func domainLines(r exam.Result) string {
	text := theme.Bold.Render("Domains")
	for _, domain := range r.Domains {
		text += fmt.Sprintf("\n  %4.1f of %4.1f  %s", domain.Earned, domain.Weight, domain.Name)
	}
	return text
}

func taskLines(r exam.Result) string {
	text := theme.Bold.Render("Tasks")
	for _, t := range r.Tasks {
		text += fmt.Sprintf("\n%s %4.1f of %4.1f  %s %3d %s", Mark(verdictOf(t)), t.Earned, t.Weight, theme.Faint.Render(seconds(t.Seconds)), t.Number, plain.Line(t.Title))
	}
	return text
}

func lostMarks(t exam.TaskResult, width int) string {
	lines := []string{theme.Bold.Render(fmt.Sprintf("Task %d: %s", t.Number, plain.Line(t.Title)))}
	if t.Broken {
		lines = append(lines, "It could not be graded, which is not your fault. It does not count.")
	}
	if t.LateChange != "" {
		lines = append(lines, theme.Hang("", "It earns nothing, since it was changed after the time was up: "+plain.Line(t.LateChange), width))
	}
	for _, objective := range t.Objectives {
		if objective.Verdict == checkers.Passed {
			continue
		}
		cost := fmt.Sprintf(" (worth %.1f)", objective.Weight)
		if objective.Weight == 0 {
			cost = " (a rule, which costs the whole task)"
		}
		lines = append(lines, theme.Hang(Mark(objective.Verdict)+" ", objective.Text+theme.Faint.Render(cost), width), Explanation(objective.Result, "  ", width))
	}
	return strings.Join(append(lines, QuickestWay(t.QuickestWay)), "\n")
}
