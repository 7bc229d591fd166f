package sim

import (
	"errors"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/kubectl/pkg/util/deployment"
)

// A Rollout is a rolling update of a Deployment whose old pods are all Ready.
type Rollout struct {
	Replicas                 int
	MaxSurge, MaxUnavailable intstr.IntOrString
	NeverReady               bool // of the new pods
}

// A Stage is the size of both ReplicaSets, and how many of the new pods are Ready.
type Stage struct{ Old, New, NewReady int }

func (s Stage) pods() int  { return s.Old + s.New }
func (s Stage) ready() int { return s.Old + s.NewReady }

var errBothZero = errors.New("maxUnavailable may not be 0 when maxSurge is 0")

// limits resolves maxSurge and maxUnavailable to numbers of pods.
func (r Rollout) limits() (surge, unavailable int, err error) {
	if zero := intstr.FromInt32(0); r.MaxSurge == zero && r.MaxUnavailable == zero {
		return 0, 0, errBothZero
	}
	up, down, err := deployment.ResolveFenceposts(&r.MaxSurge, &r.MaxUnavailable, int32(r.Replicas))
	return int(up), min(int(down), r.Replicas), err
}

// Stages simulates the rollout one change at a time, until it is done or stuck. A pod becomes Ready only when the
// controller has nothing else to do.
func (r Rollout) Stages() ([]Stage, error) {
	surge, unavailable, err := r.limits()
	if err != nil {
		return nil, err
	}
	var stages []Stage
	s := Stage{Old: r.Replicas}
	for {
		stages = append(stages, s)
		room := min(r.Replicas+surge-s.pods(), r.Replicas-s.New)
		spare := min(s.ready()-(r.Replicas-unavailable), s.Old)
		switch {
		case room > 0:
			s.New += room
		case spare > 0:
			s.Old -= spare
		case s.NewReady < s.New && !r.NeverReady:
			s.NewReady++
		default:
			return stages, nil
		}
	}
}
