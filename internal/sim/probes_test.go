package sim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func moments(timeline []Second, matches func(Second) bool) (at []int) {
	for i, s := range timeline {
		if matches(s) {
			at = append(at, i)
		}
	}
	return at
}

func TestTimelines(t *testing.T) {
	standard := Probe{Period: 10, FailureThreshold: 3}
	for name, c := range map[string]struct {
		pod                    ProbedPod
		kills, restarts, flips []int // flips are the changes of Ready
	}{
		"a slow start backs off": {
			ProbedPod{StartTime: 45, Liveness: standard, Readiness: standard}, []int{30, 60, 100, 150, 220}, []int{31, 71, 121, 191}, nil,
		},
		"a startup probe holds the others back": {
			ProbedPod{StartTime: 45, Startup: Probe{Period: 10, FailureThreshold: 5}, Liveness: standard, Readiness: standard}, nil, nil, []int{50},
		},
		"a delay holds liveness back": {
			ProbedPod{StartTime: 45, Liveness: Probe{30, 10, 3}, Readiness: standard}, nil, nil, []int{50},
		},
		"a hang takes the grace period too": {
			ProbedPod{HangsAt: 65, GracePeriod: 30, Liveness: standard, Readiness: Probe{0, 5, 2}}, []int{90}, []int{120}, []int{0, 70, 120},
		},
		"readiness restarts nothing": {ProbedPod{HangsAt: 65, Readiness: standard}, nil, nil, []int{0, 90}},
		"no probe is a pass":         {ProbedPod{StartTime: 45, HangsAt: 65}, nil, nil, []int{0}},
	} {
		timeline, ready := c.pod.Timeline(), false
		kills, restarts := moments(timeline, isKill), moments(timeline, isRestart)
		flips := moments(timeline, func(s Second) (flipped bool) {
			flipped, ready = s.Ready != ready, s.Ready
			return flipped
		})
		if !slices.Equal(kills, c.kills) || !slices.Equal(restarts, c.restarts) || !slices.Equal(flips, c.flips) {
			t.Errorf("%s: kills at %v, restarts at %v, and Ready changes at %v", name, kills, restarts, flips)
		}
	}
}

func TestOnlyAFullRunOfFailuresRestartsAContainer(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pod := wander(t, "probes").view.(*probesView).ProbedPod
		thresholds := map[string]int{"startup": pod.Startup.FailureThreshold, "liveness": pod.Liveness.FailureThreshold}
		killed, started := false, !pod.Startup.exists()
		for at, s := range pod.Timeline() {
			if s.restarted && !killed {
				t.Fatalf("%+v restarts at %d with no kill", pod, at)
			} else if s.restarted {
				killed, started = false, !pod.Startup.exists()
			}
			killed, started = killed || isKill(s), started || s.startup == passed
			if isKill(s) && (s.app == serving || s.Failures != thresholds[s.KilledBy]) || !started && (s.Ready || s.liveness != notRun) {
				t.Fatalf("%+v at %d: %+v", pod, at, s)
			}
		}
	})
}
