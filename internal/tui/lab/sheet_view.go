package lab

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

// sheetText is the text of a sheet's tab.
func (c panelContent) sheetText() string {
	switch {
	case c.tab == taskTab:
		return c.taskText()
	case c.tab != reportTab:
		return ""
	case c.exam.Result != nil:
		return strings.Join(display.ExamResult(*c.exam.Result, c.textWidth()), "\n\n")
	}
	paragraphs := []string{theme.Bold.Render(display.PracticeTally(c.exam.Sitting))}
	for i, turn := range c.exam.Turns {
		if turn.Mark != nil {
			paragraphs = append(paragraphs, c.heading(i)+"\n"+display.TurnReport(*c.exam, i, c.textWidth()))
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

func (c panelContent) heading(index int) string {
	return theme.Accent.Bold(true).Render(display.TaskHeading(*c.exam, index))
}

// taskText has no objective while an exam runs, since nothing is graded then.
func (c panelContent) taskText() string {
	brief := strings.Trim(widget.Markdown(c.exam.Sheet.Tasks[c.task].Lab.Brief, c.width, c.dark), "\n")
	text := c.heading(c.task) + "\n"
	if c.exam.IsPractice() && c.exam.Turns[c.task].Mark != nil {
		return text + display.TurnReport(*c.exam, c.task, c.textWidth()) + "\n\n" + brief
	}
	text += brief
	if len(c.TaskMark.Results) > 0 {
		text += "\n\n" + display.Objectives(c.TaskMark, !c.exam.IsPractice(), c.textWidth())
	}
	if result := c.exam.Result; result != nil {
		text += "\n\n" + display.QuickestWay(result.Tasks[c.task].QuickestWay)
	}
	return text
}

// turnTaskPage leaves the focus with the shell.
func (s *Screen) turnTaskPage(down bool) {
	if down {
		s.panel.PageDown()
	} else {
		s.panel.PageUp()
	}
}

func taskLines(e *session.Exam) []string {
	if e.IsPractice() {
		return display.PracticeTasks(*e)
	}
	return display.ExamTasks(*e)
}

func (s *Screen) firstListedTask(height int) int {
	return widget.FirstVisible(s.sheet.selected, taskCount(s.Current.Exam.Sitting), height)
}

func (s *Screen) taskListView(l layout) string {
	lines := taskLines(s.Current.Exam)
	for i, line := range lines {
		lines[i] = widget.ListRow(i == s.sheet.selected, line, l.panel.Dx())
	}
	return strings.Join(lines[s.firstListedTask(l.panel.Dy()):], "\n")
}

// taskListInput takes a key, or a mouse event whose position counts from the list's corner.
func (s *Screen) taskListInput(msg tea.Msg) {
	height := s.layout().panel.Dy()
	at, clicked := widget.LeftClick(msg)
	clickedTask := s.firstListedTask(height) + at.Y
	switch {
	case clicked && clickedTask < taskCount(s.Current.Exam.Sitting):
		s.focusShell()
		s.selectTask(clickedTask)
	case keys.Match(msg, keys.Enter):
		s.focusShell()
		s.selectTask(s.sheet.selected)
	default:
		s.sheet.selected = widget.ClampIndex(s.sheet.selected+widget.CursorStep(msg, height), taskCount(s.Current.Exam.Sitting))
		s.followSheet()
	}
}

// sheetStatus has the clock.
func (s *Screen) sheetStatus() string {
	e := s.Current.Exam
	now := time.Now()
	if e.IsPractice() {
		return s.practiceStatus(now)
	}
	text := theme.Bold.Render(fmt.Sprintf("Task %d of %d", s.sheet.selected+1, len(e.Items)))
	if e.Runs() && slices.Contains(e.Flagged, s.sheet.selected+1) {
		text += " " + theme.Warning.Render("⚑")
	}
	text += ": " + display.ExamClock(e.Sitting, now) + "."
	switch {
	case s.tabVisible(taskTab) && !s.panel.AtBottom():
		return text + " " + theme.Warning.Render("The text goes on: ctrl+g, then ↓.")
	case !e.Runs() && e.Result.Score == 100:
		return text
	case !e.Runs():
		return text + " You can finish what you missed."
	case len(e.Flagged) == 0:
		return text
	}
	return text + " Flagged: " + strings.Trim(fmt.Sprint(slices.Sorted(slices.Values(e.Flagged))), "[]") + "."
}

func (s *Screen) practiceStatus(now time.Time) string {
	e := s.Current.Exam
	last := len(e.Turns) - 1
	switch {
	case e.CanDeal(now):
		return display.TurnOutcome(e.Sitting, last) + " " + theme.Accent.Render("ctrl+g n") + " deals the next."
	case !e.InTurn():
		return theme.Bold.Render("That is the end of the round.") + " " + display.PracticeTally(e.Sitting) + " " + theme.Accent.Render("ctrl+g m") + " has them all."
	}
	var marks string
	for _, result := range s.Current.TaskMark.Results {
		marks += display.Mark(result.Verdict)
	}
	text := strings.TrimSpace(marks + " " + theme.Bold.Render(display.MinutesClock(e.TurnTime(now))) + " on this task")
	if best := e.BestBefore(last); best > 0 {
		text += "; your best is " + display.MinutesClock(time.Duration(best)*time.Second)
	}
	if e.Left(now) == 0 {
		return text + ". It is the last."
	}
	return text + ". The round has " + display.MinutesClock(e.Left(now)) + " left."
}
