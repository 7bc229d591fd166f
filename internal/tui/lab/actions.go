package lab

import (
	"context"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
)

// Start starts a lab on a new cluster. It does not open the screen.
func (s *Screen) Start(request session.Request) {
	s.Current.Status.Incident = request.Incident
	s.closeChapter()
	s.switchLab(request.Lab)
	name := "Starting the lab"
	if !request.Lab.Graded() {
		name = "Starting the playground"
	}
	if request.Exam != nil {
		name = "Setting the tasks up"
	}
	s.rebuild(name, func(ctx context.Context, reporter Reporter) error {
		// A lab of the course is loaded again, since its pack may have been updated meanwhile.
		if lab := request.Lab; lab.Graded() && lab.Key() == lab.ID && !lab.IsSheet() {
			latest, err := s.Course.Lab(lab.ID)
			if err != nil {
				return err
			}
			request.Lab = latest
		}
		if request.Ask == nil { // The command line may have said yes already.
			request.Ask = reporter.Ask
		}
		return s.Session.Start(ctx, request, reporter.Say)
	})
	s.shellFocused = true
}

func (s *Screen) reset() {
	switch {
	case s.Current.Incident != nil:
		s.Current.Incident.Start()
	case s.Current.Status.State == session.None:
		s.Start(session.Request{Lab: s.Current.Lab})
	default:
		s.rebuild("Resetting the lab", func(ctx context.Context, reporter Reporter) error {
			return s.Session.Reset(ctx, reporter.Say)
		})
		s.shellFocused = true
	}
}

func (s *Screen) resume() {
	s.rebuild("Resuming the lab", func(ctx context.Context, reporter Reporter) error {
		_, err := s.Session.Resume(ctx, reporter.Say)
		return err
	})
	s.shellFocused = true
}

func (s *Screen) stop() {
	s.rebuild("Removing the cluster", func(ctx context.Context, reporter Reporter) error {
		_, err := s.Session.Stop(ctx, reporter.Say)
		return err
	})
	s.shellFocused = false
}

// RemoveIncident removes the cluster of an interview's incident. It leaves any other lab alone.
func (s *Screen) RemoveIncident() {
	if s.Current.Status.Incident == "" {
		return
	}
	if s.Current.Job != nil {
		s.Current.Job.Cancel() // It is still starting, and a cancelled start removes its cluster.
		return
	}
	s.stop()
}

// rebuild runs a job that boots, replaces or removes the cluster.
func (s *Screen) rebuild(name string, work func(context.Context, Reporter) error) {
	s.CloseShell()
	s.Current.Failure = nil
	stopPrewarm := s.PrewarmStop()
	tasks := s.Window.Tasks
	var job *state.Job
	job = s.StartJob(name, func(ctx context.Context, reporter Reporter) (func(), error) {
		err := work(ctx, reporter)
		// The record is read before the job ends, even a cancelled one, so that the old cluster's never shows.
		record := state.ReadLab(tasks.Context(), s.Session)
		tasks.Post(func() {
			stopPrewarm() // One that has no cluster yet would begin to make one now.
			s.finishRebuild(job, record, err)
		})
		return func() {}, err
	})
	job.Rebuilds = true
	s.updateWatch()
	s.setTab(s.firstTab())
}

func (s *Screen) finishRebuild(job *state.Job, record state.LabRecord, err error) {
	job.Rebuilds = false
	if err != nil {
		s.typeahead = nil // It must not reach the shell of the previous lab, which may still be running.
	}
	s.Sync(record)
	if !job.Cancelled {
		s.Current.Failure = err
		s.draw()
	}
}

// check grades the lab, with its drills. If the learner asked for it and is still on the objectives, it goes to the result.
func (s *Screen) check(requested bool) {
	s.StartJob("Checking", func(ctx context.Context, reporter Reporter) (func(), error) {
		report, err := s.Session.Check(ctx, func(what string) { reporter.Say("Waiting: " + what) })
		if err != nil {
			return nil, err
		}
		return func() {
			s.Current.Grade.Report = report
			s.Current.Grade.Undrilled = nil
			if requested && s.tab == objectivesTab {
				s.goToResult(report)
			}
			s.draw()
		}, nil
	})
}

// goToResult selects the first objective that is not met, or shows the debrief if all are.
func (s *Screen) goToResult(report checkers.Report) {
	for i, result := range report.Objectives {
		if result.Verdict != checkers.Passed {
			s.selectObjective(i)
			return
		}
	}
	s.setTab(debriefTab)
	s.loadDebrief()
}

func (s *Screen) takeHint() {
	s.StartJob("Looking at the cluster", func(ctx context.Context, _ Reporter) (func(), error) {
		taken, err := s.Session.TakeHint(ctx)
		if err != nil {
			return nil, err
		}
		hints, err := s.Session.Hints(ctx)
		if err != nil {
			return nil, err
		}
		return func() {
			s.Current.Hints = hints
			s.Current.NoMoreHints = !taken
			if s.tab == hintsTab {
				s.setTab(hintsTab) // This scrolls to the newest hint.
			}
		}, nil
	})
}

func (s *Screen) loadDebrief() {
	handover := s.Current.Watching
	screen.Load(s.Window.Tasks, s.Session.Solution, func(debrief string) {
		if s.Current.Watching == handover {
			s.Current.Debrief = debrief
			s.draw()
		}
	})
}
