package check

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

// QuietTime lets controllers, kube-proxy and DNS notice a change.
const QuietTime = 2 * time.Second

// An Input is all that a check can look at.
type Input struct {
	*snapshot.Snapshot
	Baseline  Baseline
	History   audit.History
	Diagnoser *diagnose.Diagnoser
	Prober    *probe.Prober

	Objective string       // the id of the one that is being judged
	Scripts   *ScriptCache // nil but in a live grade
}

// NewInput puts the parts together.
func NewInput(s *snapshot.Snapshot, baseline Baseline, history audit.History) *Input {
	s.Initial = func(listing snapshot.Listing) ([]*unstructured.Unstructured, bool) {
		if objects, recorded := baseline.Before[listing.String()]; recorded {
			return objects, true
		}
		// The lab's checks have changed since it began.
		return history.Initial(listing)
	}
	return &Input{
		Snapshot:  s,
		Baseline:  baseline,
		History:   history,
		Diagnoser: &diagnose.Diagnoser{Snapshot: s, History: history, System: baseline.System},
		Prober:    probe.New(s),
	}
}

// WithContext is a new input for the same lab, with no objects and no error.
func (in *Input) WithContext(ctx context.Context) *Input {
	return NewInput(in.Snapshot.WithContext(ctx), in.Baseline, in.History)
}
