package tui

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/pane"
	"github.com/podschool/podschool/internal/school"
)

func (b *bench) start(request school.Request) {
	b.status.Incident = request.Incident
	b.place(request.Lab)
	b.rebuild("Starting the lab", func(ctx context.Context, say func(string)) error { return b.school.Start(ctx, request, say) })
}

func (b *bench) reset() {
	switch {
	case b.incident != nil:
		b.incident.start()
	case b.status.State == school.None:
		b.start(school.Request{Lab: b.lab})
	default:
		b.rebuild("Resetting the lab", b.school.Reset)
	}
}

func (b *bench) stop() {
	b.rebuild("Removing the cluster", func(ctx context.Context, say func(string)) error {
		_, err := b.school.Stop(ctx, say)
		return err
	})
}

// dropIncident removes the cluster of an interview that will not go on.
func (b *bench) dropIncident() {
	switch {
	case b.status.Incident == "":
	case b.job == nil:
		b.stop()
	default: // It is still starting.
		b.job.stop()
	}
}

func (b *bench) rebuild(name string, work func(context.Context, func(string)) error) {
	b.closeShell()
	keeper := b.ahead.keeper
	var own *job
	b.startJob(name, func(ctx context.Context, say func(string)) (func(), error) {
		err := work(ctx, say)
		now := readStanding(b.ctx, b.school)
		// The screen must not show the old cluster's standing for a moment.
		b.post(func() {
			own.rebuilds = false
			b.dropAhead(keeper) // If it had made no offer yet, it would begin now.
			b.statuses.outdate()
			b.sync(now)
		})
		return func() {}, err
	})
	own = b.job
	own.rebuilds = true
	b.follow()
	b.turnTo(briefTab)
}

// check takes the learner to its result if they asked for it.
func (b *bench) check(asked bool) {
	b.startJob("Checking", func(ctx context.Context, say func(string)) (func(), error) {
		report, err := b.school.Check(ctx, func(what string) { say("Waiting: " + what) })
		return func() {
			b.glimpse.Report, b.glimpse.Undrilled = report, nil
			unmet := slices.IndexFunc(report.Objectives, func(r checkers.Result) bool { return r.Verdict != checkers.Passed })
			if asked && unmet >= 0 {
				b.objective = unmet
				b.turnTo(objectivesTab)
			} else if asked {
				b.loadDebrief()
			}
		}, err
	})
}

func (b *bench) takeHint() {
	b.startJob("Looking at the cluster", func(ctx context.Context, _ func(string)) (func(), error) {
		taken, takeErr := b.school.TakeHint(ctx)
		ladders, err := b.school.Hints(ctx)
		return func() {
			b.hints, b.hintsEnded = ladders, !taken
			b.turnTo(hintsTab)
		}, errors.Join(takeErr, err)
	})
}

func (b *bench) loadDebrief() {
	later(b.session, func() (string, error) { return b.school.Solution(b.ctx) }, func(debrief string) {
		b.debrief = debrief
		b.turnTo(debriefTab)
		b.prepareAhead()
	})
}

// section is where the course teaches what the selected objective fails on, as chapter/section.
func (b *bench) section() string {
	if b.tab != objectivesTab {
		return ""
	}
	for _, cause := range b.result(b.lab, b.objective).Causes {
		if cause.Section != "" {
			return cause.Section
		}
	}
	return ""
}

func (b *bench) readSection() {
	id, section, _ := strings.Cut(b.section(), "/")
	if chapter, err := b.school.Chapter(id); !b.complain(err) {
		b.open(newReader(b.session, chapter, section))
	}
}

// openShell is quick enough for the loop: it writes a few small files, and does not wait for the prompt.
func (b *bench) openShell() {
	command, err := b.school.Shell("kubectl and k reach the lab's cluster. ctrl+g reaches podschool.")
	if b.complain(err) {
		return
	}
	size := b.layout().shell.Size()
	shell, err := pane.Start(command, size.X, size.Y, b.dark)
	if b.complain(err) {
		b.notice += look.Bad.Render("; set SHELL to one that does")
		return
	}
	b.shell = shell
	b.spawn(func() {
		shell.Run(func() { b.post(func() {}) }) // The view reads the pane.
		b.post(func() {
			if b.shell == shell {
				b.shell, b.inShell = nil, false
			}
		})
	})
}

func (b *bench) closeShell() {
	if b.shell != nil {
		b.shell.HangUp()
	}
	b.shell, b.inShell, b.scrolling = nil, false, false
}

func (b *bench) enterShell() {
	if b.shell == nil && b.running() {
		b.openShell()
	}
	b.inShell, b.scrolling = b.shell != nil, b.scrolling && b.inShell
}

// typeIn leaves a command at the prompt, for the learner to run.
func (b *bench) typeIn(command string) {
	b.open(b)
	if b.enterShell(); b.inShell {
		b.shell.Paste(command)
	}
}
