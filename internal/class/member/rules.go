package member

import (
	"context"
	"slices"

	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// These methods make a Member the session's Rules. If the server does not answer, its last answer holds.

// Variant is empty unless the class has assigned this lab, and the learner has yet to pass it.
func (m *Member) Variant(ctx context.Context, lab *labs.Lab) string {
	m.trySync(ctx)
	status := m.Status()
	item, assigned := status.Item(lab.Key())
	if !assigned || status.Finished(item) || len(item.Variants) == 0 {
		return ""
	}
	if !slices.Contains(lab.Variants(), item.Variants[0]) {
		return "" // The instructor has another release of the lab.
	}
	return item.Variants[0]
}

// AllowHint refuses in an assigned lab while hints are off.
func (m *Member) AllowHint(ctx context.Context, run session.Run) error {
	m.trySync(ctx)
	if m.isAssigned(run.Lab) && m.Status().HintsOff {
		return switchedOff("hints")
	}
	return nil
}

// AllowSolution refuses in an assigned lab while solutions are off.
func (m *Member) AllowSolution(ctx context.Context, run session.Run) error {
	m.trySync(ctx)
	if m.isAssigned(run.Lab) && m.Status().SolutionsOff {
		return switchedOff("solutions")
	}
	return nil
}

func switchedOff(help string) error {
	return usererr.Errorf("your instructor has switched %s off for this class; raise your hand, with `podschool class hand`", help)
}
