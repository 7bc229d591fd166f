package tui

import (
	"context"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/pane"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/labs"
)

// The bench is where the learner works on the running lab. It follows the home, whichever command changes that.
type bench struct {
	*session
	lab    *labs.Lab
	job    *job
	opened bool // there is no shell and no watch until then
	// incident is the step of an interview that has opened the bench.
	incident *incident

	sights
	following string // the handover of the cluster that is watched
	stopFeed  context.CancelFunc

	shell     *pane.Pane
	typeahead typeahead
	failure   error // of the last start, reset or stop
	// inShell is the focus. It is true also while the shell is still to come, or has ended.
	inShell, prefixed, scrolling, zoomed bool

	tab                tab
	objective          int // the selected one
	pager              pager
	miniature          string // the picture beside the shell
	panels, miniatures latest

	confirmation
}

// sights is all that the panel is drawn from. No part of it is changed in place, so a copy can be drawn off the loop.
type sights struct {
	glimpse    checkers.Glimpse
	picture    live.Picture
	traffic    []checkers.Traffic
	hints      []labsession.ObjectiveHints
	hintsEnded bool   // the last request for a hint got none
	debrief    string // empty until the learner asks
}

func newBench(s *session) *bench {
	return &bench{session: s, pager: newPager(), tab: briefTab, stopFeed: func() {}}
}

func (b *bench) title() string {
	if b.incident != nil {
		return b.incident.title()
	}
	return titleOf(b.lab)
}

func (b *bench) leave() { b.incident, b.question = nil, "" }

// sealed is true of an interview's incident, which has only its brief and its shell.
func (b *bench) sealed() bool { return b.incident != nil || b.status.Incident != "" }

// marked is true of a lab whose objectives are graded as the learner works.
func (b *bench) marked() bool { return b.lab.Graded() && !b.sealed() }

// inUse is true of a lab that the rest of the course may lead back to.
func (b *bench) inUse() bool {
	return b.lab != nil && !b.sealed() && (b.rebuilding() || b.status.State != labsession.None)
}

func (b *bench) takesCommands() bool { return b.inUse() && b.status.State == labsession.Running }

// solved is true of a lab that was passed, for as long as the cluster bears that out.
func (b *bench) solved() bool { return b.status.Passed && b.lab != nil && b.allMet() }

func titleOf(lab *labs.Lab) string {
	if !lab.Graded() {
		return lab.Title
	}
	return "Lab: " + lab.Title
}

func (b *bench) rebuilding() bool { return b.job != nil && b.job.rebuilds }

func (b *bench) running() bool { return b.status.State == labsession.Running && !b.rebuilding() }

func (b *bench) show() {
	b.opened, b.prefixed = true, false
	b.follow()
	b.draw()
}

// A standing is the running lab as the home has it.
type standing struct {
	status labsession.Status
	lab    *labs.Lab
	hints  []labsession.ObjectiveHints
	err    error
}

func readStanding(ctx context.Context, s *app.App) (now standing) {
	now.status, now.err = s.Session.Status(ctx)
	if now.err == nil && now.status.State != labsession.None {
		now.lab, now.err = s.Session.Lab()
		now.hints, _ = s.Session.Hints(ctx) // There are none before the lab is ready.
	}
	return now
}

func (b *bench) sync(now standing) {
	if b.rebuilding() {
		return // The job's end reads it again.
	}
	b.complain(now.err)
	moved := b.shell != nil && b.status.Files != "" && now.status.Files != "" && now.status.Files != b.status.Files
	if now.status.Handover != b.status.Handover {
		b.failure = nil
	}
	b.status = now.status
	switch {
	case now.lab == nil:
		b.status.State = labsession.None
	case b.lab == nil || b.lab.Key() != now.lab.Key():
		b.place(now.lab)
	default:
		b.lab = now.lab // It is the version that was started, which the course may no longer have.
	}
	if moved {
		b.notice = "Another lab was started. Its files are in " + plain.Line(b.status.Files)
	}
	b.hints = now.hints
	b.follow()
	if !b.starting() {
		b.typeahead = nil
	}
	b.draw()
}

func (b *bench) place(lab *labs.Lab) {
	b.lab, b.sights, b.objective = lab, sights{}, 0
	b.turnTo(briefTab)
}

// follow keeps the watches on the cluster that is running now.
func (b *bench) follow() {
	wanted := b.status.Handover
	if !b.opened || !b.running() {
		wanted = ""
	}
	if wanted == b.following {
		return
	}
	b.stopFeed()
	b.following, b.sights = wanted, sights{hints: b.hints}
	b.question = "" // It was about the cluster before.
	if wanted == "" {
		return
	}
	if b.shell == nil {
		b.openShell()
	}
	if b.status.Incident != "" {
		return
	}
	ctx, stop := context.WithCancel(b.ctx)
	b.stopFeed = stop
	b.spawnWatcher(func() { b.connect(ctx) })
}

// connect runs off the loop, and tries again for as long as the cluster does not answer.
func (b *bench) connect(ctx context.Context) {
	update := func(change func()) {
		b.post(func() {
			if ctx.Err() == nil {
				change()
			}
		})
	}
	feed := b.app.Session.Follow(ctx, func(err error) {
		update(func() { b.see(checkers.Glimpse{Report: checkers.Ungraded(b.lab.ID, b.lab.Objectives, err)}) })
	})
	if feed == nil {
		return
	}
	b.spawnWatcher(func() { feed.Pictures(func(p live.Picture) { update(func() { b.picture = p; b.drawCluster() }) }) })
	b.spawnWatcher(func() { feed.Traffic(func(t []checkers.Traffic) { update(func() { b.traffic = t; b.drawCluster() }) }) })
	feed.Objectives(func(g checkers.Glimpse) { update(func() { b.see(g) }) })
}

func (b *bench) see(g checkers.Glimpse) {
	was := b.glimpse.Report.Verdict
	if g.Began.IsZero() { // The audit log was not read, and what it had still holds.
		g.Began, g.Changes = b.glimpse.Began, b.glimpse.Changes
	}
	b.glimpse = g
	b.draw()
	switch {
	case g.Report.Verdict == checkers.Broken:
		b.refresh() // The cluster may be gone.
	case b.allMet() && was != checkers.Passed && !b.status.Passed && b.job == nil:
		b.check(false) // One glance is no grade.
	}
}

func (b *bench) allMet() bool {
	return b.lab.Graded() && b.glimpse.Report.Verdict == checkers.Passed && len(b.glimpse.Undrilled) == 0
}

// results has one for each objective, also before the first glance.
func (s sights) results(lab *labs.Lab) []checkers.Result {
	if len(s.glimpse.Report.Objectives) > 0 {
		return s.glimpse.Report.Objectives
	}
	var results []checkers.Result
	for _, objective := range lab.Objectives {
		results = append(results, checkers.Result{ID: objective.ID, Text: plain.Line(objective.Text)})
	}
	return results
}

// result is the last one, if a lab with fewer objectives has taken the place of the one in which at was chosen.
func (s sights) result(lab *labs.Lab, at int) checkers.Result {
	all := s.results(lab)
	return all[min(at, len(all)-1)]
}

func (s sights) waits(result checkers.Result) bool {
	return slices.Contains(s.glimpse.Undrilled, result.ID)
}
