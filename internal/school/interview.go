package school

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/labs"
)

// maxActivities is how many of an incident's last looks and changes its report keeps.
const maxActivities = 60

var errSealed = mistakef("this lab is an interview's incident, which has no check, hint, why, solution or reset; submit it once, in `podschool interview`")

// InterviewOptions checks what a learner has asked for, and gives the topics their ids.
func (c *Course) InterviewOptions(o study.Options) (study.Options, error) {
	if o.Minutes < study.MinMinutes || o.Minutes > study.MaxMinutes {
		return o, mistakef("an interview takes from %d to %d minutes", study.MinMinutes, study.MaxMinutes)
	}
	var ids []string
	for _, name := range strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(strings.Join(o.Topics, " "))) {
		chapter, err := c.Chapter(name)
		if err != nil {
			return o, err
		}
		ids = append(ids, chapter.ID)
	}
	o.Topics = slices.Compact(slices.Sorted(slices.Values(ids)))
	return o, nil
}

// SitDown keeps other terminals out of the learner's interviews, until the seat is closed.
func (h *Home) SitDown(ctx context.Context) (seat io.Closer, err error) {
	lock := flock.New(filepath.Join(h.state, "interview.lock"))
	return lock, acquire(ctx, lock, mistakef("an interview is open in another terminal; go on with it there, or leave it there first"))
}

// SaveInterview stores an interview as it stands.
func (s *School) SaveInterview(ctx context.Context, interview progress.Interview) error {
	return s.progress.SaveInterview(ctx, interview)
}

// IncidentOf marks the running lab as one step of an interview.
func IncidentOf(interview progress.Interview, step int) string {
	return fmt.Sprintf("%s/%d", interview.ID, step)
}

// unsealed refuses the help that an incident does not have.
func unsealed(r record, lab *labs.Lab, err error) (record, *labs.Lab, error) {
	if err == nil && r.Incident != "" {
		return r, nil, errSealed
	}
	return r, lab, err
}

// Submit grades an incident, and returns its step with the result. After an error it can be graded again.
func (s *School) Submit(ctx context.Context, incident string, step progress.Step) (progress.Step, checkers.Report, error) {
	r, lab, err := s.graded(ctx)
	if errors.Is(err, ErrNoLab) || err == nil && r.Incident != incident {
		err = mistakef("the incident's cluster was removed; skip it")
	}
	if err != nil {
		return step, checkers.Report{}, err
	}
	grader, err := s.grader(ctx, r, lab)
	if err != nil {
		return step, checkers.Report{}, err
	}
	activities, err := grader.Activities(ctx, r.Baseline)
	if err != nil {
		return step, checkers.Report{}, notGraded(err.Error())
	}
	report, err := s.check(ctx, r, lab, func(string) {})
	if err != nil {
		return step, report, err
	}
	var unmet []string
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Broken {
			return step, report, notGraded(result.Observed)
		} else if result.Verdict != checkers.Passed {
			unmet = append(unmet, result.Text+": "+result.Observed)
		}
	}
	step.Mark = &progress.Mark{Correct: report.Verdict == checkers.Passed}
	step.Unmet, step.Activities = unmet, lastOf(activities, maxActivities, "ones")
	if !step.Mark.Correct {
		err = s.progress.Fail(ctx, r.Attempt)
	}
	return step, report, err
}

func notGraded(reason string) error {
	return fmt.Errorf("not graded, and not your fault: %s; grade it again, or skip the incident", reason)
}
