package tui

import (
	"context"
	"errors"
	"os/exec"

	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (l *labScreen) readStatus() tea.Msg {
	status, err := l.school.Status(l.ctx)
	return statusMsg{status, err}
}

func (l *labScreen) start(discard bool) tea.Cmd {
	l.solution, l.hints, l.hintsEnded = "", "", false
	return l.rebuild("Starting the lab", func(ctx context.Context, say func(string)) error {
		return l.school.Start(ctx, school.Request{Lab: l.lab, Discard: discard}, say)
	})
}

func (l *labScreen) stop() tea.Cmd {
	return l.rebuild("Removing the cluster", func(ctx context.Context, say func(string)) error {
		_, err := l.school.Stop(ctx, say)
		return err
	})
}

// rebuild runs work that ends the cluster which the last report was about.
func (l *labScreen) rebuild(name string, work func(context.Context, func(string)) error) tea.Cmd {
	l.report = checkers.Report{}
	l.turnTo(briefPage)
	l.job = l.startJob(name, func(ctx context.Context, say func(string)) (func(), error) {
		err := work(ctx, say)
		status, _ := l.school.Status(ctx) // The screen reads it again, and then reports an error.
		return func() { l.status = status }, err
	})
	return l.job.next
}

func (l *labScreen) check() tea.Cmd {
	l.job = l.startJob("Checking", func(ctx context.Context, say func(string)) (func(), error) {
		result, err := l.school.Check(ctx, func(what string) { say("Waiting: " + what) })
		return func() {
			l.report = result
			l.status.Passed = l.status.Passed || result.Verdict == checkers.Passed
			l.turnTo(checkPage)
		}, err
	})
	return l.job.next
}

func (l *labScreen) readHints() tea.Cmd {
	ladders, err := l.school.Hints(l.ctx)
	l.hints = look.Hints(ladders)
	return report(err)
}

func (l *labScreen) takeHint() tea.Cmd {
	l.job = l.startJob("Looking at the cluster", func(ctx context.Context, _ func(string)) (func(), error) {
		taken, takeErr := l.school.TakeHint(ctx)
		ladders, err := l.school.Hints(ctx)
		return func() {
			l.hints, l.hintsEnded = look.Hints(ladders), !taken
			l.turnTo(hintsPage)
			l.layOut()
			l.pager.GotoBottom()
		}, errors.Join(takeErr, err)
	})
	return l.job.next
}

func (l *labScreen) showSolution() tea.Cmd {
	l.job = l.startJob("Opening the debrief", func(ctx context.Context, _ func(string)) (func(), error) {
		solution, err := l.school.Solution(ctx)
		return func() {
			l.solution = solution
			l.turnTo(debriefPage)
		}, err
	})
	return l.job.next
}

func (l *labScreen) openShell() tea.Cmd {
	shell, err := l.school.Shell()
	if err != nil {
		return report(err)
	}
	return tea.ExecProcess(shell, func(err error) tea.Msg {
		// A shell exits with the code of its last command.
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
			return err
		}
		return shownMsg{}
	})
}
