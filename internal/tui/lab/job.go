package lab

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

// visibleSteps is how many of a job's steps are listed.
const visibleSteps = 5

// Work is what a job does, off the loop. If it succeeds, the function that it returns runs on the loop.
type Work func(context.Context, Reporter) (func(), error)

// A Reporter lets a job's work speak to the learner.
type Reporter struct {
	Say func(step string)
	Ask func(question string) bool
}

// StartJob runs work as the current job. It cancels any job that is running,
// such as a check that began while a confirmation waited for its answer.
func (s *Screen) StartJob(name string, work Work) *state.Job {
	if s.Current.Job != nil {
		s.Current.Job.Cancel()
	}
	tasks := s.Window.Tasks
	ctx, cancel := context.WithCancel(tasks.Context())
	job := state.NewJob(name, cancel)
	s.Current.Job = job

	reporter := Reporter{
		Say: func(step string) {
			tasks.Post(func() { job.AddStep(step) })
		},
		Ask: func(question string) bool {
			tasks.Post(func() { s.showQuestion(job, question) })
			return job.WaitForAnswer(ctx)
		},
	}
	tasks.Go(func(context.Context) {
		defer cancel()
		onSuccess, err := work(ctx, reporter)
		tasks.Post(func() { s.finishJob(job, onSuccess, err) })
	})
	tasks.Go(func(context.Context) { s.runJobClock(ctx, job) })
	return job
}

func (s *Screen) showQuestion(job *state.Job, question string) {
	job.Question = question
	s.afterPrefix = false // A ctrl+g from before the question is not part of its answer.
	s.draw()
	if s.Window.Top() != screen.Screen(s) {
		s.Window.Notice = theme.Warning.Render("The lab that is starting has a question for you.")
	}
}

func (s *Screen) finishJob(job *state.Job, onSuccess func(), err error) {
	if s.Current.Job != job {
		return // Another job has replaced it.
	}
	s.Current.Job = nil
	if err == nil {
		onSuccess()
	} else if !job.Cancelled {
		s.Window.ShowError(err)
	}
	s.Refresh()
}

// runJobClock runs off the loop until ctx ends.
func (s *Screen) runJobClock(ctx context.Context, job *state.Job) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.Window.Tasks.Post(func() { job.Now = time.Now() })
		}
	}
}

// jobLines returns the question that waits, or else the last steps, each with the time that it took.
func jobLines(job *state.Job, width int) []string {
	var lines []string
	if job.Asking() {
		question := theme.Hang("", plain.Line(job.Question), width) + "\nPress ctrl+g, and then y for yes or n for no."
		for line := range strings.SplitSeq(question, "\n") {
			lines = append(lines, theme.Warning.Bold(true).Render(line))
		}
		return lines
	}
	if !job.Cancelled {
		steps := job.Steps[max(0, len(job.Steps)-visibleSteps):]
		for i, step := range steps[:len(steps)-1] {
			took := steps[i+1].Began.Sub(step.Began)
			lines = append(lines, display.Mark(checkers.Passed)+" "+stepLine(step, took))
		}
	}
	soFar := job.Now.Sub(job.LastStep().Began)
	lines = append(lines, display.Mark(checkers.Settling)+" "+jobStatus(job, soFar))
	return widget.Fit(strings.Join(lines, "\n"), width, visibleSteps)
}

// jobStatus says what a job is doing now.
func jobStatus(job *state.Job, elapsed time.Duration) string {
	if job.Cancelled {
		return "Cancelling, and cleaning up"
	}
	return stepLine(job.LastStep(), elapsed)
}

func stepLine(step state.Step, took time.Duration) string {
	return theme.Faint.Render(fmt.Sprintf("%3.0fs", took.Seconds())) + " " + plain.Line(step.Text)
}
