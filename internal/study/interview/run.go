package interview

import (
	"time"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
)

// saveInterval is in seconds. It is the most time that killing the program can give back to the learner.
const saveInterval = 10

// A Phase says how far the current step has got.
type Phase int

const (
	// A question goes from Asking to Revealed.
	Asking Phase = iota
	Revealed

	// An incident goes from Working to NamingCause, and can go back until it is submitted.
	// After that it goes from Grading to Graded, or to Ungraded if the grading is cut short.
	Working
	NamingCause
	Grading
	Ungraded
	Graded

	// Ended is the end of the whole interview.
	Ended
)

// Hooks connect a Run to the rest of the program.
type Hooks struct {
	Now func() time.Time
	// Save gets a copy of the record after each change that must not be lost.
	Save func(progress.Interview)
	// ClusterRunning reports whether an incident's cluster is ready for the learner.
	ClusterRunning func(incidentID string) bool
}

// A Run is the state machine of an interview that is being taken. It is not safe for concurrent use.
type Run struct {
	record progress.Interview
	hooks  Hooks
	index  int
	phase  Phase
}

// NewRun takes a new or a paused interview. The first call must be Advance.
func NewRun(record progress.Interview, hooks Hooks) *Run {
	return &Run{record: record.Clone(), hooks: hooks}
}

// Record returns a copy of the interview as it is now.
func (r *Run) Record() progress.Interview { return r.record.Clone() }

// Phase returns the phase of the current step.
func (r *Run) Phase() Phase { return r.phase }

// Step returns the current step.
func (r *Run) Step() progress.Step { return *r.step() }

// Position returns the number of the current step, from 1, and the number of steps.
func (r *Run) Position() (number, total int) { return r.index + 1, len(r.record.Steps) }

// TimeLeft is never negative.
func (r *Run) TimeLeft() time.Duration { return r.record.Left() }

// IncidentID identifies the cluster of the current step.
func (r *Run) IncidentID() string { return IncidentID(r.record, r.index) }

// Save saves the record as it is, which is all that pausing takes.
func (r *Run) Save() { r.hooks.Save(r.Record()) }

func (r *Run) step() *progress.Step { return &r.record.Steps[r.index] }

// Advance moves to the first step that is not done, or ends the interview if there is none.
// It skips the steps that the course does not have, which another release may have drawn.
func (r *Run) Advance(learner study.Learner) {
	for index, step := range r.record.Steps {
		if step.Done() {
			continue
		}
		phase, known := firstPhase(learner.Topic(step.Chapter), step)
		if !known {
			r.record.Steps[index].Skipped = true
			continue
		}
		r.index = index
		r.phase = phase
		r.Save()
		return
	}
	r.End()
}

func firstPhase(topic study.Topic, step progress.Step) (Phase, bool) {
	switch {
	case topic.Question(step.Question).ID != "":
		return Asking, true
	case !topic.Lab(step.Lab).Incident:
		return 0, false
	case step.Cause != "": // It was submitted before a pause.
		return Ungraded, true
	default:
		return Working, true
	}
}

// End ends the interview, whatever steps remain.
func (r *Run) End() {
	r.phase = Ended
	r.record.EndedAt = r.hooks.Now().UTC().Truncate(time.Second)
}

// ClockRunning reports whether the current step uses up time. An incident does so only while it is in progress.
func (r *Run) ClockRunning() bool {
	return r.phase == Asking || r.phase == Revealed || r.IncidentInProgress()
}

// Tick counts one second, and reports whether that was the last. Counting seconds,
// instead of reading the time, means that a laptop's sleep costs none.
func (r *Run) Tick() bool {
	if r.TimeLeft() == 0 || !r.ClockRunning() {
		return false
	}
	r.step().Seconds++
	if r.step().Seconds%saveInterval == 0 {
		r.Save()
	}
	return r.TimeLeft() == 0
}

// TimeUp is called when no time is left. It ends the interview, unless the learner has
// an answer to finish, or an incident to submit as it stands.
func (r *Run) TimeUp() {
	switch {
	case r.phase == Revealed, r.submitted():
		// The step goes on, and the interview ends after it.
	case r.IncidentInProgress():
		r.phase = NamingCause
	default:
		r.End()
	}
}

// Reveal notes that the learner has seen the answer to the current question.
func (r *Run) Reveal() { r.phase = Revealed }

// Answer records the result of the current question.
func (r *Run) Answer(result progress.Step) {
	result.Seconds = r.step().Seconds
	*r.step() = result
	r.Save()
}

func (r *Run) unsubmitted() bool { return r.phase == Working || r.phase == NamingCause }

func (r *Run) submitted() bool { return r.phase == Grading || r.phase == Ungraded || r.phase == Graded }

// IncidentInProgress reports whether the current step is an incident that can be submitted.
func (r *Run) IncidentInProgress() bool {
	return r.unsubmitted() && r.hooks.ClusterRunning(r.IncidentID())
}

// CanSkip reports whether the current step is an incident that has no cluster, or that could not be graded.
func (r *Run) CanSkip() bool {
	return r.phase == Ungraded || r.unsubmitted() && !r.IncidentInProgress()
}

// Skip gives the current incident up. Advance follows it.
func (r *Run) Skip() { r.step().Skipped = true }

// CountStart records that the incident gets a new cluster.
func (r *Run) CountStart() {
	r.step().Starts++
	r.Save()
}

// AskForCause moves to the question that comes before a submission.
func (r *Run) AskForCause() { r.phase = NamingCause }

// ResumeWork goes back from that question.
func (r *Run) ResumeWork() { r.phase = Working }

// Submit records the cause that the learner named, and the true one.
// It saves before any grading, so that cutting the grading short withdraws nothing.
func (r *Run) Submit(named, actual string) {
	r.step().Given = named
	r.step().Cause = actual
	r.phase = Ungraded
	r.Save()
}

// StartGrading is followed by GradingFailed or FinishGrading.
func (r *Run) StartGrading() { r.phase = Grading }

// GradingFailed lets the incident be graded again, or skipped.
func (r *Run) GradingFailed() { r.phase = Ungraded }

// FinishGrading records the graded step.
func (r *Run) FinishGrading(graded progress.Step) {
	*r.step() = graded
	r.phase = Graded
	r.Save()
}
