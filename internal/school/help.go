package school

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/labs"
)

// maxChanges is how many of the learner's last changes a debrief lists.
const maxChanges = 30

// A Ladder is the hints shown so far for one objective.
type Ladder struct {
	Objective string // its text
	Shown     []string
}

// TakeHint takes one more hint, for the first objective that is not met and has any. It reports whether there was one.
func (s *School) TakeHint(ctx context.Context) (bool, error) {
	r, lab, err := unsealed(s.begun(ctx))
	if err != nil {
		return false, err
	}
	if err := s.classAllows(ctx, r, "hints", func(n protocol.LearnerView) bool { return n.HintsOff }); err != nil {
		return false, err
	}
	// Otherwise the hint could be for an objective that is met.
	grader, err := s.grader(ctx, r, lab)
	if err != nil {
		return false, err
	}
	if labs.Checking(s.clusterDir(s.provider(r.Cluster))) {
		return false, mistakef("a check is running; ask again when it has ended")
	}
	objective, err := hintedObjective(lab, r.Variant, grader.Glance(ctx, r.Baseline).Report)
	if err != nil || objective == "" {
		return false, err
	}
	taken, err := s.progress.TakeHint(ctx, r.Attempt, objective, len(lab.Hints(r.Variant, objective)))
	if taken {
		err = s.tell(ctx, r, protocol.Hint, protocol.Grade{})
	}
	return taken, err
}

// hintedObjective is the first that is not known to be met and has hints, or else empty.
// While an objective cannot be graded, a hint would cost the learner for a fault that is not theirs.
func hintedObjective(lab *labs.Lab, variant string, report checkers.Report) (string, error) {
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Broken {
			return "", fmt.Errorf("no hint was taken, because the lab cannot be graded just now: %s; `podschool check` tries again", result.Observed)
		}
	}
	for _, result := range report.Objectives {
		if result.Verdict != checkers.Passed && lab.Hints(variant, result.ID) != nil {
			return result.ID, nil
		}
	}
	return "", nil
}

// Hints lists what has been taken, with the ladder that was climbed last at the end.
func (s *School) Hints(ctx context.Context) (ladders []Ladder, err error) {
	r, lab, err := unsealed(s.begun(ctx))
	if err != nil {
		return nil, err
	}
	climbs, err := s.progress.Hints(ctx, r.Attempt)
	for _, climb := range climbs {
		// The author of a lab in a folder may have taken the objective out since.
		if at := slices.IndexFunc(lab.Objectives, func(o checkers.Objective) bool { return o.ID == climb.Objective }); at >= 0 {
			hints := lab.Hints(r.Variant, climb.Objective)
			ladders = append(ladders, Ladder{lab.Objectives[at].Text, hints[:min(climb.Rungs, len(hints))]})
		}
	}
	return ladders, err
}

// Solution is the running lab's debrief and the commands of one fix, in Markdown. After a pass it has the learner's own changes too.
func (s *School) Solution(ctx context.Context) (string, error) {
	r, lab, err := unsealed(s.begun(ctx))
	if err != nil {
		return "", err
	}
	attempt, err := s.attempt(ctx, r)
	text := lab.Debrief
	if attempt.Passed() {
		text = s.ownChanges(ctx, r, lab) + text
	} else if err := s.classAllows(ctx, r, "solutions", func(n protocol.LearnerView) bool { return n.SolutionsOff }); err != nil {
		return "", err
	} else if err := s.tell(ctx, r, protocol.Solution, protocol.Grade{}); err != nil {
		return "", err
	}
	text += fmt.Sprintf("\n## One fix, from the lab as it starts\n\n```sh\n%s\n```\n", lab.Solution(r.Variant))
	return text, errors.Join(err, s.progress.SeeSolution(ctx, r.Attempt))
}

func (s *School) ownChanges(ctx context.Context, r record, lab *labs.Lab) string {
	const heading = "## What you changed\n\n"
	var changes []string
	grader, err := s.grader(ctx, r, lab)
	if err == nil {
		changes, err = grader.Changes(ctx, r.Baseline)
	}
	if err != nil {
		return heading + "The cluster's audit log cannot be read.\n\n"
	} else if len(changes) == 0 {
		return ""
	}
	// An indented listing has no fence that an object's name could close.
	return heading + "    " + strings.Join(lastOf(changes, maxChanges, "changes"), "\n    ") + "\n\n"
}

// lastOf keeps the last lines, under one that counts the rest.
func lastOf(lines []string, limit int, noun string) []string {
	if earlier := len(lines) - limit; earlier > 0 {
		return append([]string{fmt.Sprintf("(%d earlier %s)", earlier, noun)}, lines[earlier:]...)
	}
	return lines
}

// Why diagnoses one object, a namespace or all of the running lab's cluster. It is no hint, and is not recorded.
func (s *School) Why(ctx context.Context, target, namespace string) ([]checkers.Cause, error) {
	r, lab, err := unsealed(s.current())
	if err != nil {
		return nil, err
	}
	grader, err := s.grader(ctx, r, lab)
	if err != nil {
		return nil, err
	}
	causes, err := grader.Why(ctx, r.Baseline, target, namespace)
	if errors.Is(err, checkers.ErrNotFound) {
		err = Mistake{err}
	}
	return causes, err
}
