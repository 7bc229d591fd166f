package tui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
)

type page int

const (
	briefPage page = iota
	checkPage
	hintsPage
	debriefPage
	pageCount
)

func (l *labScreen) turnTo(p page) {
	l.page = p
	l.pager.GotoTop()
	l.pager.SetXOffset(0)
}

func (l *labScreen) layOut() {
	l.pager.fill(l.pageText(), l.width, l.height-1-lipgloss.Height(l.statusLine()))
}

func (l *labScreen) pageText() string {
	switch {
	case l.page == checkPage && l.report.Lab != "":
		return look.Report(l.report, l.textWidth())
	case l.page == checkPage:
		return "Press c to grade the cluster."
	case l.page == hintsPage && l.hintsEnded:
		return l.markdown(l.hints+"There is no further hint. Press c to see what fails, or d for a fix.", 0)
	case l.page == hintsPage:
		return l.markdown(cmp.Or(l.hints, "Press h for a hint."), 0)
	case l.page == debriefPage:
		return l.markdown(cmp.Or(l.solution, "Press d for the cause and a fix."), 0)
	}
	text := l.markdown(l.lab.Brief, 0) + "\n"
	for i, objective := range l.lab.Objectives {
		var verdict checkers.Verdict
		if l.report.Lab != "" {
			verdict = l.report.Objectives[i].Verdict
		}
		text += "\n" + look.Hang(look.Mark(verdict)+" ", objective.Text, l.textWidth())
	}
	return text
}

func (l *labScreen) tabs() string {
	var tabs string
	for p, name := range [pageCount]string{"Brief", "Check", "Hints", "Debrief"} {
		if page(p) == l.page {
			tabs += look.Accent.Bold(true).Render("[" + name + "]")
		} else {
			tabs += look.Faint.Render(" " + name + " ")
		}
	}
	return tabs + look.Faint.Render(strings.Repeat("─", max(0, l.width-lipgloss.Width(tabs))))
}

func (l *labScreen) statusLine() string {
	var text string
	switch {
	case l.job != nil && l.job.cancelled:
		text = "Cancelling, and cleaning up"
	case l.job != nil:
		text = fmt.Sprintf("%s (%s)", plain.Line(l.job.step), time.Since(l.job.began).Round(time.Second))
	case l.question != "":
		text = look.Warning.Bold(true).Render(l.question)
	case l.running() && l.report.Verdict == checkers.Passed:
		text = look.Verdict(l.report) + " Press d for the debrief."
	case l.running() && l.report.Lab != "":
		text = look.Verdict(l.report)
	case l.running():
		text = fmt.Sprintf("Running on the %s cluster", l.status.Cluster)
		if l.status.Reason != "" {
			text += ", because " + plain.Line(l.status.Reason)
		}
		text += ". Press s for a shell with kubectl."
	case l.status.Lab == l.lab.ID && l.status.State == school.Starting:
		text = "Another podschool command is setting this lab up."
	case l.status.Lab == l.lab.ID:
		text = "This lab's cluster is gone."
	default:
		text = fmt.Sprintf("Not running. Allow about %d minutes.", l.lab.Minutes)
	}
	return look.Hang("", text, l.width)
}

func (l *labScreen) view() string { return l.tabs() + "\n" + l.pager.view() + "\n" + l.statusLine() }
