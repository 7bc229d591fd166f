package member

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/session"
)

// OnStarted grades the new cluster, so that the board has its cause before any check.
func (m *Member) OnStarted(ctx context.Context, event session.Started) error {
	kind := protocol.Started
	if m.joinedAfter(event.FirstStart) {
		kind = protocol.Seen // This is a reset. As a start, it would make the attempt look wholly reported.
	}
	var grade protocol.Grade
	if isReported(event.Run) && m.isAssigned(event.Lab) {
		live, err := event.Grade(ctx)
		if err == nil {
			grade = liveGrade(live)
		}
	}
	return m.report(ctx, event.Run, kind, grade)
}

func (m *Member) joinedAfter(start time.Time) bool {
	key, err := os.Stat(m.path(keyFile))
	if err != nil || start.IsZero() {
		return false
	}
	return start.Before(key.ModTime().Truncate(time.Second)) // The progress has whole seconds.
}

// OnObserved reports a live grade that differs from the one before it.
func (m *Member) OnObserved(ctx context.Context, event session.Observed) error {
	grade := liveGrade(event.Grade)
	if sameResult(grade, liveGrade(event.Previous)) {
		return nil
	}
	return m.report(ctx, event.Run, protocol.Seen, grade)
}

// OnChecked reports a verdict with its causes.
func (m *Member) OnChecked(ctx context.Context, event session.Checked) error {
	return m.report(ctx, event.Run, protocol.Checked, gradeOf(event.Report))
}

// OnHintTaken reports a hint.
func (m *Member) OnHintTaken(ctx context.Context, event session.HintTaken) error {
	return m.report(ctx, event.Run, protocol.Hint, protocol.Grade{})
}

// OnCauseShown reports that the learner has seen a planted cause.
func (m *Member) OnCauseShown(ctx context.Context, event session.CauseShown) error {
	return m.report(ctx, event.Run, protocol.CauseSeen, protocol.Grade{})
}

// OnSolutionShown reports that the learner has seen the solution.
func (m *Member) OnSolutionShown(ctx context.Context, event session.SolutionShown) error {
	return m.report(ctx, event.Run, protocol.Solution, protocol.Grade{})
}

// OnExamGraded reports the score as of when the exam ended, which may be long before it was submitted.
func (m *Member) OnExamGraded(ctx context.Context, event session.ExamGraded) error {
	if !isReported(event.Run) {
		return nil
	}
	scored := m.eventOf(event.Run, protocol.Scored)
	scored.Score = event.Result.Score
	scored.At = event.Result.EndedAt
	return m.sendOrHold(ctx, scored)
}

// OnStopped takes the lab off the board.
func (m *Member) OnStopped(ctx context.Context, event session.Stopped) error {
	return m.report(ctx, event.Run, protocol.Stopped, protocol.Grade{})
}

// ReportRead reports that a chapter was read, unless the class knows that already.
func (m *Member) ReportRead(ctx context.Context, chapter string) error {
	if slices.Contains(m.Status().Done, chapter) {
		return nil
	}
	return m.sendOrHold(ctx, protocol.Event{Kind: protocol.Read, Item: chapter})
}

func (m *Member) report(ctx context.Context, run session.Run, kind protocol.Kind, grade protocol.Grade) error {
	if !isReported(run) {
		return nil
	}
	event := m.eventOf(run, kind)
	event.Grade = grade
	return m.sendOrHold(ctx, event)
}

func (m *Member) eventOf(run session.Run, kind protocol.Kind) protocol.Event {
	item, _ := m.Status().Item(run.Lab) // A learner's own incident has another id than its item.
	return protocol.Event{Kind: kind, Item: cmp.Or(item.ID, run.Lab), Attempt: m.attemptID(run), Variant: run.Variant}
}

// isReported is false of a playground, of a lab in a folder, and of an interview, a rehearsal or practice, which are private.
func isReported(run session.Run) bool {
	return run.Attempt > 0 && run.Incident == "" && !filepath.IsAbs(run.Lab)
}

// attemptID has a digest of the token in it, since another laptop's attempts have the same numbers.
func (m *Member) attemptID(run session.Run) string {
	key, _ := m.readKey() // With no key, nothing is sent.
	return fmt.Sprintf("%.4x-%d", sha256.Sum256([]byte(key.Token)), run.Attempt)
}
