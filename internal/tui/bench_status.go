package tui

import (
	"fmt"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

// statusLine carries the objectives' marks where their list has no room.
func (b *bench) statusLine(l layout) string {
	var marks string
	if !l.wide && b.running() && b.marked() {
		for _, result := range b.results(b.lab) {
			marks += b.markOf(result)
		}
		marks += " "
	}
	return marks + b.news()
}

func (b *bench) news() string {
	report := b.glimpse.Report
	switch {
	case b.asking():
		return theme.Warning.Bold(true).Render(b.question)
	case b.job != nil:
		return b.job.line(len(b.job.steps)-1, b.job.elapsed())
	case b.status.State == labsession.None:
		return "Not running."
	case b.status.State == labsession.Starting:
		return "Another podschool command is setting this lab up."
	case !b.running():
		return theme.Warning.Bold(true).Render("The cluster is gone.") + " The brief says why. Your progress is kept."
	case b.sealed():
		return "Nothing is graded until you submit, which you do once."
	case report.Verdict == checkers.Broken && !b.lab.Graded():
		return theme.Warning.Bold(true).Render("The cluster does not answer.") + " If it lasts, reset it."
	case !b.lab.Graded():
		return "Nothing is graded on this " + b.status.Cluster + " cluster."
	case report.Verdict == checkers.Broken:
		return theme.Warning.Bold(true).Render("Not graded.") + " The objectives say why. If it lasts, reset the lab."
	case b.solved() && display.ClassNote(b.class) != "":
		return theme.Good.Bold(true).Render("Passed.") + " " + theme.Warning.Render(display.ClassNote(b.class))
	case b.solved():
		return theme.Good.Bold(true).Render("Passed.") + " ctrl+g, then d, opens the debrief."
	case report.Lab == "":
		return "Looking at the " + b.status.Cluster + " cluster."
	}
	met := 0
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Passed && !b.waits(result) {
			met++
		}
	}
	news := fmt.Sprintf("%d of %d met on the %s cluster.", met, len(report.Objectives), b.status.Cluster)
	if len(b.glimpse.Undrilled) > 0 {
		news += " A " + theme.Accent.Render("?") + " waits for a check."
	}
	if b.status.Passed {
		news += " Your earlier pass counts."
	}
	return news
}

// notes are too long for the status line, and stay above the brief for as long as they hold.
func (b *bench) notes() (lines []string) {
	if b.rebuilding() {
		return nil
	}
	if b.failure != nil {
		lines = append(lines, "That did not work: "+b.failure.Error())
	}
	if b.status.State == labsession.Lost || b.status.State == labsession.Interrupted {
		lines = append(lines, b.status.Problem)
	}
	if len(b.status.Kept) > 0 {
		lines = append(lines, "The lab's files are put back. Your edited ones are kept as:")
		lines = append(lines, b.status.Kept...)
	}
	if b.class.OtherVariant {
		lines = append(lines, display.ClassNotes(b.class)...)
	}
	for i, line := range lines {
		lines[i] = plain.Text(line)
	}
	return lines
}
