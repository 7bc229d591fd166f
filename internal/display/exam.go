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
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/tui/theme"
)

// HoursClock is a length of time as H:MM:SS.
func HoursClock(length time.Duration) string {
	seconds := int(length.Seconds())
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func seconds(count int) string { return HoursClock(time.Duration(count) * time.Second) }

// ExamClock says how much time is left, or what the score is.
func ExamClock(s exam.Sitting, now time.Time) string {
	const soon = 10 * time.Minute
	left := s.Left(now)
	switch {
	case s.Result != nil:
		return fmt.Sprintf("graded, with %g of 100", s.Result.Score)
	case left == 0:
		return theme.Warning.Bold(true).Render("time is up")
	case left < soon && s.Runs():
		return theme.Warning.Bold(true).Render(HoursClock(left) + " left")
	}
	return HoursClock(left) + " left"
}

// ExamHeading says which exam it is, and how it stands.
func ExamHeading(s exam.Sitting, now time.Time) string {
	return theme.Bold.Render(s.Title()) + ": " + ExamClock(s, now) + "."
}

// ExamTasks has a line for each task.
func ExamTasks(e session.Exam) []string {
	var lines []string
	for i, drawn := range e.Sheet.Tasks {
		mark := " "
		if e.Result != nil {
			mark = Mark(verdictOf(e.Result.Tasks[i]))
		} else if slices.Contains(e.Flagged, drawn.Number) {
			mark = theme.Warning.Render("⚑")
		}
		weight := theme.Faint.Render(fmt.Sprintf("%4.1f%%", e.Items[i].Weight))
		lines = append(lines, fmt.Sprintf("%s %2d %s %s", mark, drawn.Number, weight, plain.Line(drawn.Title)))
	}
	return lines
}

// TaskHeading has a task's number, its title and, in an exam, its weight.
func TaskHeading(e session.Exam, index int) string {
	drawn := e.Sheet.Tasks[index]
	heading := fmt.Sprintf("Task %d: %s", drawn.Number, plain.Line(drawn.Title))
	if e.IsPractice() {
		return heading
	}
	return fmt.Sprintf("%s (%.1f%%)", heading, e.Items[index].Weight)
}

// Objectives lists how each of a task's objectives stands and, if it is to explain, why.
func Objectives(mark task.Mark, explain bool, width int) string {
	var lines []string
	for _, result := range mark.Results {
		lines = append(lines, theme.Hang(Mark(result.Verdict)+" ", plain.Line(result.Text), width))
		if explain && result.Verdict != checkers.Passed {
			lines = append(lines, Explanation(result, "  ", width))
		}
	}
	return strings.Join(lines, "\n")
}

// UnmetTasks is for a check after an exam's grade.
func UnmetTasks(e session.Exam, report checkers.Report, width int) []string {
	var paragraphs []string
	for i, drawn := range e.Sheet.Tasks {
		if mark := drawn.Mark(report); !mark.Met() {
			paragraphs = append(paragraphs, theme.Bold.Render(TaskHeading(e, i))+"\n"+Objectives(mark, true, width))
		}
	}
	met := fmt.Sprintf("%d of the %d tasks are met now. Your score stays %g.", len(e.Items)-len(paragraphs), len(e.Items), e.Result.Score)
	return append(paragraphs, met)
}

// QuickestWay is neither wrapped nor indented, so that it can be pasted.
func QuickestWay(commands string) string {
	if commands == "" {
		return theme.Faint.Render("Your instructor has switched solutions off.")
	}
	return theme.Faint.Render("The quickest way, from the task as it starts:") + "\n" + plain.Text(commands)
}

func verdictOf(t exam.TaskResult) checkers.Verdict {
	switch {
	case t.Broken:
		return checkers.Broken
	case t.Earned == t.Weight:
		return checkers.Passed
	}
	return checkers.Failed
}
