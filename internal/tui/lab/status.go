package lab

import (
	"fmt"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

// statusLine begins with the objectives' marks in the narrow layout, which has no room for their list.
func (s *Screen) statusLine(l layout) string {
	if l.wide || !s.gradable() {
		return s.statusText()
	}
	var marks string
	for _, result := range s.results() {
		marks += s.mark(result)
	}
	return marks + " " + s.statusText()
}

func (s *Screen) statusText() string {
	current := s.Current
	warning := theme.Warning.Bold(true)
	broken := current.Grade.Report.Verdict == checkers.Broken
	switch {
	case s.confirm.Active():
		return s.confirm.View()
	case current.Job != nil:
		return jobStatus(current.Job, current.Job.Elapsed())
	case current.Status.State == session.None:
		return "Not running."
	case current.Status.State == session.Starting:
		return "Another podschool command is setting this lab up."
	case current.Lost():
		return warning.Render("The cluster has stopped.") + " ctrl+g, then u, resumes it with your work."
	case !current.Running():
		return warning.Render("The cluster is gone.") + " The brief says why. Your progress is kept."
	case s.onSheet():
		return s.sheetStatus()
	case current.IsIncident():
		return "Nothing is graded until you submit, which you do once."
	case !current.Lab.Graded() && broken:
		return warning.Render("The cluster does not answer.") + " If it lasts, reset it."
	case !current.Lab.Graded():
		return "A playground is not graded. Its cluster is " + current.Status.Cluster + "."
	case broken:
		return warning.Render("Not graded.") + " The objectives say why. If it lasts, reset the lab."
	case current.Grade.Report.Lab == "":
		return "Looking at the " + current.Status.Cluster + " cluster."
	default:
		return s.scoreText()
	}
}

func (s *Screen) scoreText() string {
	grade := s.Current.Grade
	met := 0
	for _, result := range grade.Report.Objectives {
		if result.Verdict == checkers.Passed && !needsDrill(grade, result) {
			met++
		}
	}
	text := fmt.Sprintf("%d of %d met on the %s cluster.", met, len(grade.Report.Objectives), s.Current.Status.Cluster)
	if len(grade.Undrilled) > 0 {
		text += " A check decides those marked " + theme.Accent.Render("?") + "."
	}
	if s.Current.Status.Passed {
		text += " Your earlier pass counts."
	}
	return text
}

// notes returns the messages that are too long for the status line. They stay above the brief while they apply.
func (s *Screen) notes() []string {
	if s.Current.Rebuilding() {
		return nil
	}
	var lines []string
	if err := s.Current.Failure; err != nil {
		lines = append(lines, "That did not work: "+err.Error())
	}
	status := s.Current.Status
	if status.State == session.Lost || status.State == session.Interrupted {
		lines = append(lines, status.Problem)
	}
	if len(status.Kept) > 0 {
		lines = append(lines, "The lab's files are put back. Your edited ones are kept as:")
		lines = append(lines, status.Kept...)
	}
	if s.Class.OtherVariant {
		lines = append(lines, display.ClassNotes(s.Class.Status)...)
	}
	for i, line := range lines {
		lines[i] = plain.Text(line)
	}
	return lines
}
