package checkers

import (
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

var (
	rolloutLoses = define(mechanism{
		id: "rollout-loses-requests", gist: "a rollout that loses requests", section: "probes/readiness",
		why: "A rollout sends requests to a new pod, and stops an old one, as soon as the new one counts as Ready. With no readiness probe, that is once its process has started.",
	})
	stopsTooSoon = define(mechanism{
		id: "pod-stops-too-soon", gist: "pods that stop too soon", section: "deployments/termination",
		why: "A pod is told to stop while proxies are still learning that it has gone. It must serve until the slowest has, and its grace period, which includes preStop, must last that long.",
	})
	rolloutOversteps = define(mechanism{
		id: "rollout-oversteps", gist: "a rollout that oversteps its bounds", section: "deployments/rolling-updates",
		why: "A rollout may run the replicas plus maxSurge, and may go down to the replicas less maxUnavailable. As percentages, the first rounds up and the second down.",
	})
)

type extremes struct{ mostPods, fewestReady int }

// extremesOf goes through every state that a workload had since a place in each history.
func (s *scene) extremesOf(o object, ofPods history, podsFrom int, ofSets history, setsFrom int) extremes {
	seen := extremes{fewestReady: s.wantedPods(o)}
	owners := map[types.UID]bool{o.GetUID(): true}
	// ReplicaSets act side by side, so a new pod can precede by a moment the deletion that made way
	// for it. What they are asked to run has no such overlap.
	for sets := range ofSets.statesSince(setsFrom) {
		asked := 0
		for _, set := range sets {
			if metav1.IsControlledBy(set, o) {
				owners[set.GetUID()] = true
				asked += s.wantedPods(set)
			}
		}
		seen.mostPods = max(seen.mostPods, asked)
	}
	for state := range ofPods.statesSince(podsFrom) {
		own := slices.DeleteFunc(state, func(pod object) bool {
			owner := metav1.GetControllerOfNoCopy(pod)
			return owner == nil || !owners[owner.UID] || terminating(pod)
		})
		seen.fewestReady = min(seen.fewestReady, s.countReady(own))
		if o.resource != deployments {
			seen.mostPods = max(seen.mostPods, len(own))
		}
	}
	return seen
}

func (d drill) overstepped(s *scene, o object, seen extremes) *finding {
	var found finding
	switch {
	case seen.fewestReady < d.AtLeast:
		found = finding{expected: fmt.Sprintf("never fewer than %d Ready pods", d.AtLeast), observed: fmt.Sprintf("it was down to %d", seen.fewestReady)}
	case seen.mostPods > d.AtMost && d.AtMost > 0:
		found = finding{expected: fmt.Sprintf("never more than %d pods", d.AtMost), observed: fmt.Sprintf("it was up to %d", seen.mostPods)}
	default:
		return nil
	}
	if d.Do == rollOut {
		found.causes = rolloutOversteps.found(o.describe(), "%s %s", o, describePace(as[appsv1.Deployment](s, o)))
	}
	return &found
}

func (d drill) losses(s *scene, o object, count counter) *finding {
	tally, err := count.read(s)
	s.fail(err)
	if tally.Lost == 0 {
		if len(tally.Stalls) > 0 {
			s.fail(inconclusive{errors.New("the machine froze the count of requests during the drill; check again")})
		}
		return nil
	}
	evidence := fmt.Sprintf("requests failed for %s, first with %q", tally.LastLost.Sub(tally.FirstLost).Round(100*time.Millisecond), tally.FirstError)
	found := &finding{expected: "no request to Service " + d.Lossless.String() + " lost", observed: fmt.Sprintf("%d of %d requests were lost", tally.Lost, tally.Sent)}
	pod := s.podFor(o)
	if deployment := as[appsv1.Deployment](s, o); d.Do == rollOut {
		if _, unavailable := paceOf(deployment); unavailable >= *deployment.Spec.Replicas {
			found.causes = rolloutOversteps.found(o.describe(), "%s %s", o, describePace(deployment))
		}
	}
	if stop := hastyStop(pod); stop != "" {
		found.causes = append(found.causes, stopsTooSoon.explain(o.asYAML(), "%s; %s", evidence, stop))
	}
	if found.causes == nil || pod.Spec.Containers[0].ReadinessProbe == nil {
		found.causes = append(found.causes, rolloutLoses.explain(o.describe(), "%s", evidence))
	}
	return found
}

// hastyStop describes a pod that serves for under five seconds after its deletion, by the course app's own setting.
func hastyStop(pod *corev1.Pod) string {
	const enough = 5 * time.Second
	c, drain, hook := pod.Spec.Containers[0], enough, "no preStop hook"
	if at := slices.IndexFunc(c.Env, func(e corev1.EnvVar) bool { return e.Name == "DRAIN" }); at >= 0 {
		drain, _ = time.ParseDuration(c.Env[at].Value) // The app would not have started with a wrong one.
	}
	var delay time.Duration
	if c.Lifecycle != nil && c.Lifecycle.PreStop != nil {
		hook = "a preStop hook"
		if c.Lifecycle.PreStop.Sleep != nil {
			delay = seconds(int(c.Lifecycle.PreStop.Sleep.Seconds))
			hook = "a preStop sleep of " + delay.String()
		}
	}
	grace := seconds(int(*pod.Spec.TerminationGracePeriodSeconds))
	if min(delay+drain, grace) >= enough {
		return ""
	}
	return fmt.Sprintf("container %s has %s, serves for %s after SIGTERM, and has a grace period of %s", c.Name, hook, drain, grace)
}
