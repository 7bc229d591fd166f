package school

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/labs"
)

// assigned asks the server before it says no, since the assignment may be new.
func (h *Home) assigned(ctx context.Context, id string) bool {
	if _, ok := h.Membership().Item(id); ok {
		return true
	}
	h.catchUp(ctx)
	_, ok := h.Membership().Item(id)
	return ok
}

// reportable is true of a lab that a class could hear about. An interview is the learner's own affair.
func (r record) reportable() bool {
	return r.Attempt > 0 && r.Incident == "" && !filepath.IsAbs(r.Lab)
}

// attemptID has the token in it, since another laptop's attempts have the same numbers.
func (h *Home) attemptID(r record) string {
	key, _ := h.classKey() // With no key, nothing is sent.
	return fmt.Sprintf("%.4x-%d", sha256.Sum256([]byte(key.Token)), r.Attempt)
}

// tell reports on the running lab.
func (h *Home) tell(ctx context.Context, r record, kind protocol.Kind, grade protocol.Grade) error {
	if !r.reportable() {
		return nil
	}
	return h.sendOrHold(ctx, protocol.Event{Kind: kind, Item: r.Lab, Attempt: h.attemptID(r), Variant: r.Variant, Grade: grade})
}

// sendOrHold sends an event if its item is assigned. Otherwise it stays on this laptop, in case the item is assigned while the learner is at it.
func (h *Home) sendOrHold(ctx context.Context, event protocol.Event) error {
	if _, err := h.classKey(); err != nil {
		return nil
	}
	if !h.assigned(ctx, event.Item) {
		h.hold(event)
		return nil
	}
	defer h.catchUp(ctx)
	h.releaseHeld(h.Membership().Setup) // Those are earlier.
	if err := h.storeEvent(outboxDir, event); err != nil {
		return fmt.Errorf("the result cannot be queued for your class: %w", err)
	}
	return nil
}

// hold keeps only what a report counts, and no evidence.
func (h *Home) hold(event protocol.Event) {
	if event.Kind == protocol.Seen {
		return
	}
	event.Causes = nil
	_ = h.storeEvent(heldDir, event) // The class must not get in the way of a lab that it has not assigned.
	if m := h.Membership(); m.Problem == nil {
		h.settleHeld(m.Setup)
	}
}

// tellStart looks at the new cluster, so that the board has its cause before any check.
func (s *School) tellStart(ctx context.Context, r record, lab *labs.Lab) {
	kind := protocol.Started
	if s.begunBeforeJoining(ctx, r) {
		kind = protocol.Seen // This is a reset. As a start, it would make the attempt look wholly reported.
	}
	var grade protocol.Grade
	if _, assigned := s.Membership().Item(r.Lab); assigned && r.reportable() {
		if grader, err := s.grader(ctx, r, lab); err == nil {
			grade = gradeAt(grader.Glance(ctx, r.Baseline))
		}
	}
	_ = s.tell(ctx, r, kind, grade) // The lab has started all the same.
}

func (s *School) begunBeforeJoining(ctx context.Context, r record) bool {
	key, err := os.Stat(s.classPath(keyFile))
	if err != nil {
		return false
	}
	attempt, err := s.attempt(ctx, r)
	return err == nil && attempt.StartedAt.Before(key.ModTime().Truncate(time.Second)) // The progress has whole seconds.
}

// tellEnd must not keep a lab from being stopped.
func (h *Home) tellEnd(ctx context.Context, r record) {
	_ = h.tell(ctx, r, protocol.Stopped, protocol.Grade{})
}

func (s *School) tellRead(ctx context.Context, chapter string) error {
	if slices.Contains(s.Membership().Done, chapter) {
		return nil
	}
	return s.sendOrHold(ctx, protocol.Event{Kind: protocol.Read, Item: chapter})
}

func gradeOf(report checkers.Report) protocol.Grade {
	grade := protocol.Grade{Verdict: string(report.Verdict), Of: len(report.Objectives)}
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Passed {
			grade.Met++
		}
		for _, cause := range result.Causes {
			grade.Causes = append(grade.Causes, protocol.Cause{ID: cause.ID, Objective: result.Text, Evidence: cause.Evidence})
		}
	}
	return grade
}

// gradeAt does not hold an old drill against a learner who has changed something since.
func gradeAt(glimpse checkers.Glimpse) protocol.Grade {
	grade := gradeOf(glimpse.Report)
	if len(glimpse.Changes) > 0 && len(glimpse.Undrilled) > 0 && !slices.ContainsFunc(glimpse.Report.Objectives, func(r checkers.Result) bool {
		return r.Verdict != checkers.Passed && !slices.Contains(glimpse.Undrilled, r.ID)
	}) {
		grade.Verdict, grade.Causes = protocol.Unchecked, nil
	} else if len(glimpse.Undrilled) > 0 && glimpse.Report.Verdict == checkers.Passed {
		grade.Verdict = string(checkers.Failed) // The lab is untouched, and only a drill shows its fault.
	}
	return grade
}

// isNews does not go by the evidence, whose counts and names move by themselves.
func isNews(was, now protocol.Grade) bool {
	return was.Verdict != now.Verdict || was.Met != now.Met || !slices.EqualFunc(was.Causes, now.Causes, func(a, b protocol.Cause) bool { return a.ID == b.ID })
}

// classVariant is empty unless the class has set this lab, and the learner has yet to pass it.
func (s *School) classVariant(ctx context.Context, lab *labs.Lab) string {
	s.catchUp(ctx)
	m := s.Membership()
	if item, ok := m.Item(lab.Key()); ok && !m.Finished(item) && len(item.Variants) > 0 && slices.Contains(lab.Variants(), item.Variants[0]) {
		return item.Variants[0]
	}
	return ""
}

// classAllows goes by the last notice, if the server does not answer.
func (s *School) classAllows(ctx context.Context, r record, help string, off func(protocol.LearnerView) bool) error {
	s.catchUp(ctx)
	m := s.Membership()
	if _, assigned := m.Item(r.Lab); assigned && off(m.LearnerView) {
		return mistakef("your instructor has switched %s off for this class; raise your hand, with `podschool class hand`", help)
	}
	return nil
}
