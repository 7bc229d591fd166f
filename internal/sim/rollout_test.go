package sim

import (
	"errors"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/intstr"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func rolloutOf(replicas int, surge, unavailable string) Rollout {
	return Rollout{Replicas: replicas, MaxSurge: intstr.Parse(surge), MaxUnavailable: intstr.Parse(unavailable)}
}

func TestSurgeRoundsUpAndUnavailableDown(t *testing.T) {
	for r, want := range map[Rollout][2]int{
		rolloutOf(10, "25%", "25%"): {3, 2},
		rolloutOf(3, "25%", "25%"):  {1, 0},
		rolloutOf(3, "0", "25%"):    {0, 1},
		rolloutOf(2, "1", "5"):      {1, 2},
	} {
		if surge, unavailable, err := r.limits(); err != nil || [2]int{surge, unavailable} != want {
			t.Errorf("%+v: got %d and %d, %v", r, surge, unavailable, err)
		}
	}
	if _, err := rolloutOf(3, "0", "0").Stages(); !errors.Is(err, errBothZero) {
		t.Errorf("with no leeway: %v", err)
	}
}

func TestRolloutStages(t *testing.T) {
	broken := rolloutOf(4, "25%", "25%")
	broken.NeverReady = true
	for r, want := range map[Rollout][]Stage{
		rolloutOf(2, "1", "0"): {{2, 0, 0}, {2, 1, 0}, {2, 1, 1}, {1, 1, 1}, {1, 2, 1}, {1, 2, 2}, {0, 2, 2}},
		rolloutOf(2, "0", "1"): {{2, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}, {0, 1, 1}, {0, 2, 1}, {0, 2, 2}},
		broken:                 {{4, 0, 0}, {4, 1, 0}, {3, 1, 0}, {3, 2, 0}},
	} {
		if got, err := r.Stages(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, %v", r, got, err)
		}
	}
}

func TestARolloutEndsAndKeepsItsLimits(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := wander(t, "rollout").view.(*rolloutView).Rollout
		stages, err := r.Stages()
		if err != nil {
			t.Skip(err)
		}
		surge, unavailable, _ := r.limits()
		for _, s := range stages {
			if s.pods() > r.Replicas+surge || s.ready() < r.Replicas-unavailable || s.Old < 0 || s.New > r.Replicas {
				t.Fatalf("%+v reaches %+v", r, s)
			}
		}
		if done := stages[len(stages)-1] == (Stage{0, r.Replicas, r.Replicas}); done == r.NeverReady {
			t.Fatalf("%+v goes %v", r, stages)
		}
	})
}
