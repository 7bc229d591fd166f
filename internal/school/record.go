package school

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/checkers"
)

const (
	recordName   = "lab.json"
	recordFormat = 1
)

// A record lets any later command take over the running lab. It is written
// before the cluster is begun, and again when the lab is ready.
type record struct {
	Format   int               `json:"format"`
	Lab      string            `json:"lab"` // its key: an id, or a folder's path
	Variant  string            `json:"variant"`
	Cluster  string            `json:"cluster"`
	Workers  int               `json:"workers,omitempty"` // with the variant, all that describes a playground
	Reason   string            `json:"reason,omitempty"`
	Attempt  int64             `json:"attempt"`
	Incident string            `json:"incident,omitempty"` // the step of an interview that it is
	Files    string            `json:"files,omitempty"`    // its work folder, relative to the state folder
	Kept     []string          `json:"kept,omitempty"`     // the edited files that its last set-up moved aside
	Saved    *savedLab         `json:"saved,omitempty"`
	Ready    bool              `json:"ready"`
	Baseline checkers.Baseline `json:"baseline"`
}

func (h *Home) writeRecord(r record) error {
	r.Format = recordFormat
	encoded, err := json.Marshal(r)
	if err := errors.Join(err, os.MkdirAll(h.labPath(""), 0o700)); err != nil {
		return err
	}
	return renameio.WriteFile(h.labPath(recordName), encoded, 0o600)
}

func (h *Home) readRecord() (r record, err error) {
	encoded, err := os.ReadFile(h.labPath(recordName))
	if errors.Is(err, fs.ErrNotExist) {
		return r, ErrNoLab
	} else if err != nil {
		return r, err
	}
	if json.Unmarshal(encoded, &r) != nil || r.Format != recordFormat || h.provider(r.Cluster) == nil {
		return r, fmt.Errorf("%s is damaged, or from a newer podschool; `podschool stop` clears the lab away", h.labPath(recordName))
	}
	return r, nil
}

// A State says whether a lab can be worked in.
type State string

// The states.
const (
	None        State = "none"
	Starting    State = "starting"    // another command is at work on it
	Running     State = "running"     // its cluster is there
	Interrupted State = "interrupted" // its start was killed
	Lost        State = "lost"        // its cluster is gone, after a crash or a reboot
)

// problem says why there is no cluster to work in, and what to do. It is nil for Running.
func (h *Home) problem(r record, state State) error {
	switch state {
	case None:
		return ErrNoLab
	case Starting:
		return mistakef("another podschool command is still setting the lab up; wait for it to end")
	case Interrupted:
		return errors.New("the lab's start was interrupted; `podschool reset` starts it again")
	case Lost:
		return h.lostProblem(r)
	case Running:
	}
	return nil
}

func (h *Home) stateOf(ctx context.Context, r record) (State, error) {
	if !r.Ready {
		lock := h.labLock()
		if free, err := lock.TryRLock(); !free {
			return Starting, err
		}
		return Interrupted, lock.Unlock()
	}
	provider := h.provider(r.Cluster)
	exists, err := provider.Exists(ctx, h.clusterDir(provider))
	if err != nil || exists {
		return Running, err
	}
	return Lost, nil
}

// Kubeconfig is the learner's way into the running lab.
func (h *Home) Kubeconfig() (string, error) {
	r, err := h.readRecord()
	if err == nil && !r.Ready {
		return "", h.requireRunning(context.Background(), r)
	}
	return h.kubeconfig(), err
}

func (h *Home) requireRunning(ctx context.Context, r record) error {
	state, err := h.stateOf(ctx, r)
	return errors.Join(err, h.problem(r, state))
}
