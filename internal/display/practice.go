package display

import (
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

// MinutesClock is a length of time as M:SS.
func MinutesClock(length time.Duration) string {
	count := int(length.Seconds())
	return fmt.Sprintf("%d:%02d", count/60, count%60)
}

func minutesAndSeconds(count int) string { return MinutesClock(time.Duration(count) * time.Second) }

// TurnOutcome is one line on a task of practice that has been marked.
func TurnOutcome(s exam.Sitting, index int) string {
	turn := s.Turns[index]
	switch {
	case turn.Mark.Broken:
		return Mark(checkers.Broken) + " It could not be graded, and does not count."
	case !turn.Mark.Met():
		return fmt.Sprintf("%s Given up after %s, with %.0f%% earned.", Mark(checkers.Failed), minutesAndSeconds(turn.Seconds), 100*turn.Mark.Earned)
	}
	text := Mark(checkers.Passed) + " " + theme.Good.Bold(true).Render("Met in "+minutesAndSeconds(turn.Seconds))
	switch best := s.BestBefore(index); {
	case best == 0:
		return text + ", your first time."
	case turn.Seconds < best:
		return text + ", a new best; it was " + minutesAndSeconds(best) + "."
	default:
		return text + "; your best is " + minutesAndSeconds(best) + "."
	}
}

// TurnReport is for a task of practice that has been marked.
func TurnReport(e session.Exam, index, width int) string {
	drawn := e.Sheet.Tasks[index]
	mark := *e.Turns[index].Mark
	paragraphs := []string{TurnOutcome(e.Sitting, index), QuickestWay(drawn.Lab.QuickestWay())}
	if !mark.Met() {
		paragraphs = append(paragraphs, Objectives(mark, true, width), "To study: podschool read "+drawn.Section)
	}
	return strings.Join(paragraphs, "\n")
}

// PracticeTasks has a line for each task that has been dealt.
func PracticeTasks(e session.Exam) []string {
	var lines []string
	for i, turn := range e.Turns {
		verdict := checkers.Failed
		took := minutesAndSeconds(turn.Seconds)
		switch {
		case turn.Mark == nil:
			verdict = ""
			took = ""
		case turn.Mark.Broken:
			verdict = checkers.Broken
		case turn.Mark.Met():
			verdict = checkers.Passed
		}
		lines = append(lines, fmt.Sprintf("%s %2d %s %s", Mark(verdict), i+1, theme.Faint.Render(fmt.Sprintf("%5s", took)), plain.Line(e.Sheet.Tasks[i].Title)))
	}
	return lines
}

// PracticeTally counts the tasks that have been marked.
func PracticeTally(s exam.Sitting) string {
	var met, marked int
	for _, turn := range s.Turns {
		if turn.Mark != nil && !turn.Mark.Broken {
			marked++
		}
		if turn.Mark != nil && turn.Mark.Met() {
			met++
		}
	}
	return fmt.Sprintf("You met %d of %s.", met, theme.Count(marked, "task"))
}
