package tui

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	labsession "github.com/podschool/podschool/internal/session"
)

func (b *bench) start(request labsession.Request) {
	b.status.Incident = request.Incident
	b.place(request.Lab)
	b.rebuild("Starting the lab", func(ctx context.Context, j reporter) (err error) {
		// Its pack may have been updated since the lab was looked up.
		if lab := request.Lab; lab.Graded() && lab.Key() == lab.ID {
			request.Lab, err = b.app.Course.Lab(lab.ID)
			if err != nil {
				return err
			}
		}
		if request.Ask == nil { // The command line may have said yes already.
			request.Ask = j.ask
		}
		return b.app.Session.Start(ctx, request, j.say)
	})
	b.inShell = true
}

func (b *bench) reset() {
	switch {
	case b.incident != nil:
		b.incident.start()
	case b.status.State == labsession.None:
		b.start(labsession.Request{Lab: b.lab})
	default:
		b.rebuild("Resetting the lab", func(ctx context.Context, j reporter) error { return b.app.Session.Reset(ctx, j.say) })
		b.inShell = true
	}
}

func (b *bench) stop() {
	b.rebuild("Removing the cluster", func(ctx context.Context, j reporter) error {
		_, err := b.app.Session.Stop(ctx, j.say)
		return err
	})
	b.inShell = false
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

func (b *bench) rebuild(name string, work func(context.Context, reporter) error) {
	b.closeShell()
	b.failure = nil
	prewarmer := b.ahead.prewarmer
	var own *job
	b.startJob(name, func(ctx context.Context, j reporter) (func(), error) {
		err := work(ctx, j)
		now := readStanding(b.ctx, b.app)
		// The screen must not show the old cluster's standing for a moment.
		b.post(func() {
			own.rebuilds = false
			if err != nil {
				b.typeahead = nil // It must not reach the shell of the lab before, which may still be running.
			}
			b.dropAhead(prewarmer) // If it had made no offer yet, it would begin now.
			b.statuses.outdate()
			b.sync(now)
			if !own.cancelled {
				b.failure = err
				b.draw()
			}
		})
		return func() {}, err
	})
	own = b.job
	own.rebuilds = true
	b.follow()
	b.turnTo(briefTab)
}

// check takes the learner to its result if they asked for it, and have not turned to another tab since.
func (b *bench) check(asked bool) {
	b.startJob("Checking", func(ctx context.Context, j reporter) (func(), error) {
		report, err := b.app.Session.Check(ctx, func(what string) { j.say("Waiting: " + what) })
		return func() {
			b.glimpse.Report, b.glimpse.Undrilled = report, nil
			unmet := slices.IndexFunc(report.Objectives, func(r checkers.Result) bool { return r.Verdict != checkers.Passed })
			switch {
			case !asked || b.tab != objectivesTab:
			case unmet >= 0:
				b.selectObjective(unmet)
			default:
				b.turnTo(debriefTab)
				b.loadDebrief()
			}
		}, err
	})
}

func (b *bench) takeHint() {
	b.startJob("Looking at the cluster", func(ctx context.Context, _ reporter) (func(), error) {
		taken, takeErr := b.app.Session.TakeHint(ctx)
		ladders, err := b.app.Session.Hints(ctx)
		return func() {
			b.hints, b.hintsEnded = ladders, !taken
			if b.tab == hintsTab {
				b.turnTo(hintsTab) // to the newest one
			}
		}, errors.Join(takeErr, err)
	})
}

func (b *bench) loadDebrief() {
	handover := b.following
	later(b.session, func() (string, error) { return b.app.Session.Solution(b.ctx) }, func(debrief string) {
		if b.following == handover {
			b.debrief = debrief
			b.draw()
		}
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
	b.openChapter(id, section)
}
