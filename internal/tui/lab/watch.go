package lab

import (
	"context"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
)

// updateWatch moves the watch to the cluster that is running now, or stops it if there is none.
// A new cluster also gets a shell.
func (s *Screen) updateWatch() {
	current := s.Current
	var handover string
	if s.everShown && current.Running() {
		handover = current.Status.Handover
	}
	if handover == current.Watching {
		return
	}
	s.stopWatch()
	current.Watching = handover
	current.Live = state.Live{Hints: current.Hints}
	s.sheet.stopFollowing()
	s.confirm.Cancel() // Its question was about the previous cluster.
	if handover == "" {
		return
	}
	if current.Shell == nil {
		s.openShell()
	}
	if current.Status.Incident != "" {
		return
	}
	ctx, stop := context.WithCancel(s.Window.Tasks.Context())
	s.stopWatch = stop
	if current.Lab.IsSheet() {
		s.openSheet(ctx)
		return
	}
	s.Window.Tasks.Watch(func(context.Context) { s.watch(ctx) })
}

// watch runs off the loop until ctx ends. It keeps trying while the cluster does not answer.
func (s *Screen) watch(ctx context.Context) {
	tasks := s.Window.Tasks
	feed := s.Session.Follow(ctx, onLoop(ctx, tasks, s.showUnreachable), onLoop(ctx, tasks, s.ShowGrade))
	if feed == nil {
		return
	}
	tasks.Watch(func(context.Context) { feed.Pictures(onLoop(ctx, tasks, s.showPicture)) })
	tasks.Watch(func(context.Context) { feed.Traffic(onLoop(ctx, tasks, s.showTraffic)) })
	feed.Objectives(onLoop(ctx, tasks, s.ShowGrade))
}

// onLoop wraps show so that it can be called off the loop. Values that arrive after ctx has ended are dropped.
func onLoop[T any](ctx context.Context, tasks *screen.Tasks, show func(T)) func(T) {
	return func(value T) {
		tasks.Post(func() {
			if ctx.Err() == nil {
				show(value)
			}
		})
	}
}

func (s *Screen) showUnreachable(err error) {
	lab := s.Current.Lab
	s.ShowGrade(checkers.LiveGrade{Report: checkers.Ungraded(lab.ID, lab.Objectives, err)})
}

func (s *Screen) showPicture(picture live.Picture) {
	s.Current.Picture = picture
	s.drawCluster()
}

func (s *Screen) showTraffic(traffic []checkers.Traffic) {
	s.Current.Traffic = traffic
	s.drawCluster()
}

// ShowGrade shows a live grade. When that first has every objective met, it starts a check, since only a check records a pass.
func (s *Screen) ShowGrade(grade checkers.LiveGrade) {
	current := s.Current
	previous := current.Grade
	if grade.Began.IsZero() { // The audit log was not read, so its earlier content still holds.
		grade.Began = previous.Began
		grade.Changes = previous.Changes
	}
	current.Grade = grade
	s.draw()

	newlyMet := current.AllMet() && previous.Report.Verdict != checkers.Passed
	switch {
	case grade.Report.Verdict == checkers.Broken:
		s.Refresh() // The cluster may be gone.
	case newlyMet && !current.Status.Passed && current.Job == nil:
		s.check(false)
	}
}
