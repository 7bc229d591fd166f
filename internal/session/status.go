package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/usererr"
)

// A State says whether a lab can be worked in.
type State string

// The states.
const (
	None        State = "none"
	Starting    State = "starting"    // another command is at work on it
	Running     State = "running"     // its cluster is there
	Interrupted State = "interrupted" // its start was killed
	Lost        State = "lost"        // its cluster has stopped, after a crash or a reboot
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
	Problem   string `json:"problem,omitempty"`
	Hints     int    `json:"hints"`
	Passed    bool   `json:"passed"`
	CauseSeen bool   `json:"cause_seen"`
	// Attempt has what has come of the lab so far.
	Attempt Attempt `json:"-"`
	// Handover is new with each start and reset.
	Handover string `json:"-"`
	// Exam is true of the sheet of an exam or of practice, whose objectives must not show.
	Exam bool `json:"-"`
	// Incident is the step of an interview that the lab is.
	Incident string `json:"-"`
}

// Status describes the lab without grading it. With no lab, the state is None.
// If the container engine or the history fails, it returns what it knows along with the error.
func (s *Session) Status(ctx context.Context) (Status, error) {
	r, err := s.readRecord()
	if errors.Is(err, ErrNoLab) {
		return Status{State: None}, nil
	}
	if err != nil {
		return Status{}, err
	}
	state, stateErr := s.state(ctx, r)
	attempt, attemptErr := s.history.Attempt(ctx, r.run())
	status := Status{
		State:      state,
		Lab:        r.Lab,
		Cluster:    r.Cluster,
		Reason:     r.Reason,
		Kubeconfig: s.kubeconfigLink(),
		Files:      s.workDir(r),
		Kept:       r.Kept,
		Hints:      len(attempt.Hints),
		Passed:     attempt.Passed,
		CauseSeen:  attempt.CauseSeen,
		Attempt:    attempt,
		Handover:   r.Baseline.Handover,
		Incident:   r.Incident,
		Exam:       r.isExam(),
	}
	// The name of an incident's variant would give its cause away.
	if r.Incident == "" && !incident.IsID(r.Lab) {
		status.Variant = r.Variant
	}
	if problem := s.explainState(r, state); problem != nil {
		status.Problem = problem.Error()
	}
	return status, errors.Join(stateErr, attemptErr)
}

// state returns, along with an error, the state that puts no work at risk: an engine that does not answer may still have the cluster.
func (w *Workspace) state(ctx context.Context, r record) (State, error) {
	if !r.Ready || r.Reboots > 0 {
		held, err := lockfile.IsHeld(w.home.LabLock())
		if err != nil || held {
			return Starting, err
		}
		if r.Ready {
			return Lost, nil
		}
		return Interrupted, nil
	}
	found, err := w.provider(r).Exists(ctx, w.clusterDir(r.Cluster))
	if err != nil || found {
		return Running, err
	}
	return Lost, nil
}

// explainState says why there is no cluster to work in, and what to do. It returns nil for Running.
func (w *Workspace) explainState(r record, state State) error {
	switch state {
	case Starting:
		return usererr.Errorf("another podschool command is still setting the lab up; wait for it to end")
	case Interrupted:
		if r.isExam() {
			return errors.New("the start was interrupted, and the clock has not begun; give the same command again")
		}
		return errors.New("the lab's start was interrupted; `podschool reset` starts it again")
	case Lost:
		return w.explainLostCluster(r)
	default:
		return nil
	}
}

func (w *Workspace) explainLostCluster(r record) error {
	otherwise := "`podschool reset` starts the lab again"
	if r.isExam() {
		otherwise = "the clock stands until then"
	}
	if r.Reboots > 0 {
		return errors.New("the lab's resume did not finish; `podschool resume` tries again, and " + otherwise)
	}
	next := "`podschool resume` brings it back with your work, and " + otherwise
	crash := findCrash(w.provider(r), w.clusterDir(r.Cluster))
	if crash == nil {
		return fmt.Errorf("the lab's cluster has stopped, as after a reboot; %s", next)
	}
	logs := w.saveCrashLogs(crash)
	return fmt.Errorf("the lab's cluster crashed: %s. Its logs are in %s; %s", crash.Reason, logs, next)
}

// Problem says why the lab's cluster does not run, and what to do. It costs next to nothing while the cluster does.
func (w *Workspace) Problem(ctx context.Context) error {
	r, err := w.readRecord()
	if err != nil {
		return err
	}
	if blueprint.Listens(ctx, cluster.GraderKubeconfig(w.clusterDir(r.Cluster))) {
		return w.requireTimeLeft(r)
	}
	return w.requireRunning(ctx, r)
}

func (w *Workspace) requireRunning(ctx context.Context, r record) error {
	state, err := w.state(ctx, r)
	return errors.Join(err, w.explainState(r, state))
}
