package school

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class"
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

// shared is true of a lab that the class may hear about. An interview is the learner's own affair.
func (h *Home) shared(ctx context.Context, r record) bool {
	return r.Incident == "" && h.assigned(ctx, r.Lab)
}

// tell reports on the running lab, if the class has assigned it.
func (h *Home) tell(ctx context.Context, r record, kind class.Kind, grade class.Grade) error {
	if !h.shared(ctx, r) {
		return nil
	}
	defer h.catchUp(ctx)
	// Another laptop's attempts have the same numbers, and never the same token.
	key, _ := h.classKey() // With no key, nothing is sent.
	attempt := fmt.Sprintf("%.4x-%d", sha256.Sum256([]byte(key.Token)), r.Attempt)
	if err := h.enqueue(class.Event{Kind: kind, Item: r.Lab, Attempt: attempt, Variant: r.Variant, Grade: grade}); err != nil {
		return fmt.Errorf("the result cannot be queued for your class: %w", err)
	}
	return nil
}

// tellStart looks at the new cluster, so that the board has its cause before any check.
func (s *School) tellStart(ctx context.Context, r record, lab *labs.Lab) {
	if !s.shared(ctx, r) {
		return
	}
	var grade class.Grade
	if grader, err := s.grader(ctx, r, lab); err == nil {
		grade = gradeAt(grader.Glance(ctx, r.Baseline))
	}
	_ = s.tell(ctx, r, class.Started, grade) // The lab's next event does as well.
}

// tellEnd must not keep a lab from being stopped.
func (h *Home) tellEnd(ctx context.Context, r record) {
	if r.Attempt > 0 {
		_ = h.tell(ctx, r, class.Stopped, class.Grade{})
	}
}

func (s *School) tellRead(ctx context.Context, chapter string) error {
	if !s.assigned(ctx, chapter) || slices.Contains(s.Membership().Done, chapter) {
		return nil
	}
	defer s.catchUp(ctx)
	return s.enqueue(class.Event{Kind: class.Read, Item: chapter})
}

func gradeOf(report checkers.Report) class.Grade {
	grade := class.Grade{Verdict: string(report.Verdict), Of: len(report.Objectives)}
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Passed {
			grade.Met++
		}
		for _, cause := range result.Causes {
			grade.Causes = append(grade.Causes, class.Cause{ID: cause.ID, Objective: result.Text, Evidence: cause.Evidence})
		}
	}
	return grade
}

// gradeAt does not hold an old drill against a learner who has changed something since.
func gradeAt(glimpse checkers.Glimpse) class.Grade {
	grade := gradeOf(glimpse.Report)
	if len(glimpse.Changes) > 0 && len(glimpse.Undrilled) > 0 && !slices.ContainsFunc(glimpse.Report.Objectives, func(r checkers.Result) bool {
		return r.Verdict != checkers.Passed && !slices.Contains(glimpse.Undrilled, r.ID)
	}) {
		grade.Verdict, grade.Causes = class.Unchecked, nil
	} else if len(glimpse.Undrilled) > 0 && glimpse.Report.Verdict == checkers.Passed {
		grade.Verdict = string(checkers.Failed) // The lab is untouched, and only a drill shows its fault.
	}
	return grade
}

// isNews does not go by the evidence, whose counts and names move by themselves.
func isNews(was, now class.Grade) bool {
	return was.Verdict != now.Verdict || was.Met != now.Met || !slices.EqualFunc(was.Causes, now.Causes, func(a, b class.Cause) bool { return a.ID == b.ID })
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
func (s *School) classAllows(ctx context.Context, r record, help string, off func(class.Notice) bool) error {
	s.catchUp(ctx)
	m := s.Membership()
	if _, assigned := m.Item(r.Lab); assigned && off(m.Notice) {
		return mistakef("your instructor has switched %s off for this class; raise your hand, with `podschool class hand`", help)
	}
	return nil
}
