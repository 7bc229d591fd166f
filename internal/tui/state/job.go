package state

import (
	"context"
	"time"
)

// A Job is slow work on the current lab, such as a start or a check. It has steps, and can be cancelled.
type Job struct {
	Steps     []Step    // never empty
	Now       time.Time // moves on each second
	Rebuilds  bool      // it removes the cluster
	Cancelled bool
	Question  string // what the work waits to have answered

	cancel  context.CancelFunc
	answers chan bool
}

// A Step is one thing that a job has said that it does.
type Step struct {
	Text  string
	Began time.Time
}

// NewJob returns a job whose first step is its name.
func NewJob(name string, cancel context.CancelFunc) *Job {
	now := time.Now()
	return &Job{
		Steps:   []Step{{Text: name, Began: now}},
		Now:     now,
		cancel:  cancel,
		answers: make(chan bool, 1),
	}
}

// LastStep returns the step that is under way.
func (j *Job) LastStep() Step { return j.Steps[len(j.Steps)-1] }

// AddStep ignores a repeat of the last step.
func (j *Job) AddStep(text string) {
	if text == j.LastStep().Text {
		return
	}
	j.Now = time.Now()
	j.Steps = append(j.Steps, Step{Text: text, Began: j.Now})
}

// Elapsed returns the time since the job began.
func (j *Job) Elapsed() time.Duration { return j.Now.Sub(j.Steps[0].Began) }

// Cancel tells the work to stop. The job lasts until the work has cleaned up.
func (j *Job) Cancel() {
	j.Cancelled = true
	j.cancel()
}

// Asking reports whether the job waits for an answer. It may be called on nil.
func (j *Job) Asking() bool { return j != nil && j.Question != "" && !j.Cancelled }

// Answer closes the question.
func (j *Job) Answer(yes bool) {
	j.Question = ""
	j.answers <- yes
}

// WaitForAnswer is called by the work, off the loop. The end of ctx counts as no.
func (j *Job) WaitForAnswer(ctx context.Context) bool {
	select {
	case yes := <-j.answers:
		return yes
	case <-ctx.Done():
		return false
	}
}
