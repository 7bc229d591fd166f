package display

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

// HoursClock is a length of time as H:MM:SS.
func HoursClock(length time.Duration) string {
	seconds := int(length.Seconds())
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func seconds(count int) string { return HoursClock(time.Duration(count) * time.Second) }

// ExamClock says which exam it is, and how it stands.
func ExamClock(e session.Exam, now time.Time) string {
	name := theme.Bold.Render(fmt.Sprintf("%s rehearsal, seed %d", strings.ToUpper(e.Goal), e.Seed))
	switch {
	case e.Result != nil:
		return fmt.Sprintf("%s: graded, with %g of 100.", name, e.Result.Score)
	case e.Left(now) == 0:
		return name + ": " + theme.Warning.Render("time is up.")
	}
	return fmt.Sprintf("%s: %s left.", name, HoursClock(e.Left(now)))
}

// ExamTasks has a line for each task.
func ExamTasks(e session.Exam) string {
	var lines []string
	for i, drawn := range e.Sheet.Tasks {
		line := fmt.Sprintf("%3d %s %s", drawn.Number, theme.Faint.Render(fmt.Sprintf("%3.0f%%", e.Items[i].Weight)), plain.Line(drawn.Title))
		if slices.Contains(e.Flagged, drawn.Number) {
			line += "  " + theme.Warning.Render("flagged")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// ExamTask is a task's text, in Markdown.
func ExamTask(e session.Exam, index int) string {
	drawn := e.Sheet.Tasks[index]
	return fmt.Sprintf("## Task %d: %s (%.0f%%)\n\n%s", drawn.Number, drawn.Title, e.Items[index].Weight, drawn.Lab.Brief)
}

// ExamResult has the score, then the domains and the tasks, and then every lost mark.
func ExamResult(r exam.Result, width int) []string {
	paragraphs := []string{theme.Hang("", scoreText(r), width), domainLines(r), taskLines(r)}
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
		verdict := checkers.Failed
		if t.Broken {
			verdict = checkers.Broken
		} else if t.Earned == t.Weight {
			verdict = checkers.Passed
		}
		text += fmt.Sprintf("\n%s %4.1f of %4.1f  %s %3d %s", Mark(verdict), t.Earned, t.Weight, theme.Faint.Render(seconds(t.Seconds)), t.Number, plain.Line(t.Title))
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
	// It is neither wrapped nor indented, so that it can be pasted.
	return strings.Join(append(lines, theme.Faint.Render("The quickest way, from the task as it starts:"), plain.Text(t.QuickestWay)), "\n")
}
