package school

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/labs"
)

// A Status describes the running lab, as `status --json` prints it.
type Status struct {
	State      State  `json:"state"`
	Lab        string `json:"lab,omitempty"`
	Variant    string `json:"variant,omitempty"`
	Cluster    string `json:"cluster,omitempty"`
	Reason     string `json:"reason,omitempty"` // why auto picked that cluster
	Kubeconfig string `json:"kubeconfig,omitempty"`
	Files      string `json:"files,omitempty"`
	// Kept has the paths of the edited files that the last start or reset moved aside, to put the lab's back.
	Kept []string `json:"kept,omitempty"`
	// Problem says why the state is not Running, and what to do.
	Problem string `json:"problem,omitempty"`
	Hints   int    `json:"hints"`
	Passed  bool   `json:"passed"`
	// Handover is new with each start and reset.
	Handover string `json:"-"`
	// Incident is the step of an interview that the lab is.
	Incident string `json:"-"`
}

func (s *School) current() (record, *labs.Lab, error) {
	r, err := s.readRecord()
	if err != nil {
		return r, nil, err
	}
	if r.Lab == labs.PlaygroundID {
		lab, err := s.Playground(r.Variant, r.Workers)
		return r, lab, err
	}
	if filepath.IsAbs(r.Lab) {
		lab, err := reload(r.Lab)
		return r, lab, err
	}
	if r.Saved != nil {
		lab, err := s.loadSavedLab(r)
		return r, lab, err
	}
	lab, err := s.Lab(r.Lab)
	if err != nil {
		return r, nil, mistakef("this podschool does not have the running lab %q; `podschool stop` clears it away", r.Lab)
	}
	return r, lab, nil
}

// graded is current, for what a playground does not have.
func (s *School) graded(ctx context.Context) (record, *labs.Lab, error) {
	r, lab, err := s.current()
	if err != nil {
		return r, nil, err
	} else if !lab.Graded() {
		return r, nil, errUngraded
	}
	r, err = s.withAttempt(ctx, r)
	return r, lab, err
}

// withAttempt begins an attempt that the progress has lost, as when a damaged file was moved away while the lab ran.
func (s *School) withAttempt(ctx context.Context, r record) (record, error) {
	attempt, err := s.attempt(ctx, r)
	if err != nil || attempt.ID != 0 || !r.Ready {
		return r, err
	}
	r.Attempt, err = s.progress.Begin(ctx, r.Lab, r.Variant, r.Cluster)
	if err != nil {
		return r, err
	}
	return r, s.writeRecord(r)
}

// RunningLab is the lab that was last started, in whatever state it is.
func (s *School) RunningLab() (*labs.Lab, error) {
	_, lab, err := s.current()
	return lab, err
}

// begun is graded, for a lab that the learner has been given at least once.
func (s *School) begun(ctx context.Context) (record, *labs.Lab, error) {
	r, lab, err := s.graded(ctx)
	if err == nil && r.Attempt == 0 {
		return r, nil, s.requireRunning(ctx, r)
	}
	return r, lab, err
}

// attempt is the zero value if the progress has none of this lab under the record's id.
func (s *School) attempt(ctx context.Context, r record) (progress.Attempt, error) {
	attempts, err := s.progress.Attempts(ctx)
	if i := slices.IndexFunc(attempts, func(a progress.Attempt) bool { return a.ID == r.Attempt && a.Lab == r.Lab && a.Variant == r.Variant }); i >= 0 {
		return attempts[i], nil
	}
	return progress.Attempt{}, err
}

// Status does not grade, and gives the state None if there is no lab.
func (s *School) Status(ctx context.Context) (Status, error) {
	r, err := s.readRecord()
	if errors.Is(err, ErrNoLab) {
		return Status{State: None}, nil
	} else if err != nil {
		return Status{}, err
	}
	state, stateErr := s.stateOf(ctx, r)
	attempt, err := s.attempt(ctx, r)
	if r.Incident != "" {
		r.Variant = "" // Its name gives the cause away.
	}
	status := Status{
		State: state, Lab: r.Lab, Variant: r.Variant, Cluster: r.Cluster, Reason: r.Reason,
		Kubeconfig: s.kubeconfig(), Files: s.workDirOf(r), Kept: r.Kept, Hints: len(attempt.Hints), Passed: attempt.Passed(),
		Handover: r.Baseline.Handover, Incident: r.Incident,
	}
	if problem := s.problem(r, state); problem != nil {
		status.Problem = problem.Error()
	}
	return status, errors.Join(stateErr, err)
}

// Check grades the running lab, and records a pass. A cluster that is down gets the verdict broken.
func (s *School) Check(ctx context.Context, waiting func(what string)) (checkers.Report, error) {
	r, lab, err := unsealed(s.graded(ctx))
	if err != nil {
		return checkers.Report{}, err
	}
	return s.check(ctx, r, lab, waiting)
}

func (s *School) check(ctx context.Context, r record, lab *labs.Lab, waiting func(what string)) (checkers.Report, error) {
	state, err := s.stateOf(ctx, r)
	if state == Starting {
		return checkers.Report{}, s.problem(r, state)
	}
	if err := errors.Join(err, s.problem(r, state)); err != nil {
		return checkers.Ungraded(lab.ID, lab.Objectives, err), nil
	}
	provider := s.provider(r.Cluster)
	report, err := lab.Check(ctx, provider, s.clusterDir(provider), r.Baseline, waiting)
	if err == nil && report.Verdict == checkers.Passed {
		err = s.progress.Pass(ctx, r.Attempt)
		if err != nil {
			err = fmt.Errorf("you passed, but that could not be saved: %w; check again", err)
		}
	}
	if err == nil {
		err = s.tell(ctx, r, protocol.Checked, gradeOf(report))
	}
	return report, err
}

// TypeAnswer stores a typed answer, which the next check grades.
func (s *School) TypeAnswer(ctx context.Context, question, text string) error {
	r, lab, err := s.graded(ctx)
	if err != nil {
		return err
	}
	if len(lab.Questions()) == 0 {
		return mistakef("%s takes no typed answer; fix its cluster, and run `podschool check`", lab.ID)
	}
	if err := s.requireRunning(ctx, r); err != nil {
		return err
	}
	if err := lab.Answer(s.clusterDir(s.provider(r.Cluster)), question, text); err != nil {
		return Mistake{err}
	}
	return nil
}

func (s *School) grader(ctx context.Context, r record, lab *labs.Lab) (*checkers.Grader, error) {
	if err := s.requireRunning(ctx, r); err != nil {
		return nil, err
	}
	provider := s.provider(r.Cluster)
	return checkers.NewGrader(lab.ID, lab.Objectives, provider, s.clusterDir(provider))
}
