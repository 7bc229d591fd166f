package state

import (
	"context"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/tui/terminal"
	"github.com/podschool/podschool/labs"
)

// CurrentLab is the lab that is running or starting, or that ran last.
// The lab screen keeps it up to date, also while another screen is shown.
type CurrentLab struct {
	Live
	Lab      *labs.Lab // nil until there has been one
	Status   session.Status
	Exam     *session.Exam      // nil unless the lab is a sheet of tasks, and its clock has started
	Job      *Job               // nil if none is running
	Failure  error              // of the last start, resume, reset or stop
	Shell    *terminal.Terminal // nil before it opens and after it ends
	Watching string             // the handover id of the cluster that Live comes from
	Incident Incident           // set while an interview has the lab screen open
}

// Live is what is known of the running cluster. Its fields are replaced and never
// changed in place, so that a copy can be rendered off the loop.
type Live struct {
	Grade       checkers.LiveGrade
	Picture     live.Picture
	Traffic     []checkers.Traffic
	Hints       []session.ObjectiveHints
	Revealed    []string  // the ids of the planted causes that the learner has asked for
	NoMoreHints bool      // the last request for a hint got none
	Debrief     string    // empty until the learner asks for it
	TaskMark    task.Mark // of the task that is followed, in practice or after an exam's grade
}

// An Incident is an interview's step, as the lab screen sees it.
type Incident interface {
	Title() string
	// InProgress reports whether the clock is running, so that the learner can submit.
	InProgress() bool
	// Start gives the incident a new cluster.
	Start()
	// AskForCause returns to the interview, where the learner names the cause and submits.
	AskForCause()
}

// A LabRecord is what the home's files say of the current lab. Any podschool command can change them.
type LabRecord struct {
	Status session.Status
	Lab    *labs.Lab
	Exam   *session.Exam
	Hints  []session.ObjectiveHints
	Err    error
}

// ReadLab can wait on a container engine, so it must run off the loop.
func ReadLab(ctx context.Context, s *session.Session) LabRecord {
	status, err := s.Status(ctx)
	if err != nil || status.State == session.None {
		return LabRecord{Status: status, Err: err}
	}
	if status.Exam {
		if e, err := s.Exam(ctx); err == nil { // Until it is ready, it is only a lab.
			return LabRecord{Status: status, Lab: e.Sheet.Lab, Exam: &e}
		}
	}
	lab, err := s.Lab()
	hints, _ := s.Hints(ctx) // It fails until the lab is ready, and until then there are no hints.
	return LabRecord{Status: status, Lab: lab, Hints: hints, Err: err}
}

// Rebuilding reports whether this program is starting, resuming, resetting or stopping the lab.
func (c *CurrentLab) Rebuilding() bool {
	return c.Job != nil && c.Job.Rebuilds
}

// Starting reports whether a shell may still come, from this program's job or another command's start.
func (c *CurrentLab) Starting() bool {
	return c.Rebuilding() || c.Status.State == session.Starting
}

// Running reports whether the cluster is ready for the learner.
func (c *CurrentLab) Running() bool {
	return c.Status.State == session.Running && !c.Rebuilding()
}

// Lost reports whether the cluster has stopped, and could be brought back.
func (c *CurrentLab) Lost() bool {
	return c.Status.State == session.Lost && !c.Rebuilding()
}

// IsIncident reports whether the lab belongs to an interview. It then shows only its brief and its shell.
func (c *CurrentLab) IsIncident() bool {
	return c.Incident != nil || c.Status.Incident != ""
}

// GradedLive reports whether the objectives are graded as the learner works.
func (c *CurrentLab) GradedLive() bool {
	return c.Lab.Graded() && !c.IsIncident() && !c.Lab.IsSheet()
}

// Reachable reports whether the course's screens may lead back to the lab.
func (c *CurrentLab) Reachable() bool {
	if c.Lab == nil || c.IsIncident() {
		return false
	}
	return c.Rebuilding() || c.Status.State != session.None
}

// SheetIsOver reports whether the lab is an exam that was graded, or practice that has no more to deal.
func (c *CurrentLab) SheetIsOver() bool {
	return c.Exam != nil && !c.Exam.Runs() && !c.Exam.InTurn() && !c.Exam.CanDeal(time.Now())
}

// Unsolved reports whether there is a lab that the learner is still working on, and that no playground may replace unasked.
func (c *CurrentLab) Unsolved() bool {
	return c.Reachable() && c.Lab.Graded() && !c.Status.Passed && !c.SheetIsOver()
}

// A ShellTask is what a chapter asks of the shell beside it: to run a command, or to edit a file. The zero value only gives it the focus.
type ShellTask struct {
	Command       string
	File, Content string
}

// AllMet reports whether the latest grade has every objective met.
func (c *CurrentLab) AllMet() bool {
	return c.Lab.Graded() && c.Grade.Report.Verdict == checkers.Passed && len(c.Grade.Undrilled) == 0
}

// Solved reports whether the lab was passed, and its objectives are still met.
func (c *CurrentLab) Solved() bool {
	return c.Status.Passed && c.Lab != nil && c.AllMet()
}

// DiscardQuestion is asked before another lab replaces this one.
func (c *CurrentLab) DiscardQuestion() string {
	if c.Solved() {
		return "The lab that you passed still runs. Remove its cluster? Your files are kept."
	}
	name := plain.Line(c.Status.Lab)
	if c.Lab != nil {
		const longestTitle = 30 // so that the question fits 80 columns
		name = `"` + ansi.Truncate(c.Lab.Title, longestTitle, "…") + `"`
	}
	return session.AlreadyRunningError{Lab: name, Lost: c.Lost()}.Question()
}
