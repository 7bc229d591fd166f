package checkers

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	deploymentutil "k8s.io/kubectl/pkg/util/deployment"
)

var (
	rolloutPaused = define(mechanism{
		id: "rollout-paused", gist: "a paused rollout", section: "deployments/rolling-updates", blocks: true,
		why: "A paused Deployment accepts a new template, but does not roll it out.",
	})
	rolloutDeadlocks = define(mechanism{
		id: "rollout-has-no-room", gist: "a rollout with no room to surge", section: "deployments/rolling-updates",
		why: "With no pod allowed to be unavailable, an old pod goes only after a new one is Ready. If the new one needs the old one's place, each waits for the other.",
	})
	scaledToZero = define(mechanism{
		id: "scaled-to-zero", gist: "a workload scaled to zero", section: "basics/desired-state", remark: true,
		why: "Its controller does as the spec says, and runs no pod.",
	})
	objectOwnerless = define(mechanism{
		id: "object-ownerless", gist: "an object with no owner", section: "labels/selectors-and-ownership", remark: true,
		why: "No controller owns it, so no rollout will replace it and nothing will clean it up. An owner adopts only what its selector matches.",
	})
)

func (s *scene) diagnoseWorkload(o object) []Cause {
	own, wanted := s.podsOf(o), s.wantedPods(o)
	causes := s.diagnosePods(own)
	switch o.resource {
	case deployments:
		if as[appsv1.Deployment](s, o).Spec.Paused {
			causes = append(causes, rolloutPaused.explain(o.describe(), "%s has spec.paused: true", o))
		}
		for _, set := range s.owned(replicaSets, o) {
			if isCurrent(set, o) {
				causes = append(causes, s.diagnoseAdmission(set)...)
			}
		}
		causes = append(causes, s.deadlock(o, own, causes)...)
	case statefulSets:
		causes = append(s.diagnoseStatefulSet(o, own), s.diagnoseAdmission(o)...)
		// Members that wait for each other fail their readiness probes, which is only the effect.
		ofPeers := s.diagnosePeers(o, own)
		if blocked(ofPeers) {
			causes = slices.DeleteFunc(causes, func(c Cause) bool { return c.ID == readinessFails.id })
		}
		causes = append(causes, ofPeers...)
	case jobs:
		return s.diagnoseJob(o, causes)
	default:
		causes = append(causes, s.diagnoseAdmission(o)...)
	}
	if ready := s.countReady(own); ready < wanted {
		causes = leadingTo(causes, "%s has %d of %d pods Ready", o, ready, wanted)
	} else if !rolledOut(o) {
		causes = leadingTo(causes, "the rollout of %s does not finish", o)
	}
	switch o.resource {
	case daemonSets:
		causes = append(causes, s.skippedNodes(o, own)...)
	case deployments:
		causes = slices.Concat(causes, pinsVersion(o, as[workload](s, o).Spec.Selector), s.crowding(o, own))
	}
	if wanted == 0 && o.resource != daemonSets && o.resource != replicaSets {
		causes = append(causes, scaledToZero.explain(o.describe(), "%s has spec.replicas: 0", o))
	}
	return causes
}

// deadlock says why a lack of room, which causes has found, does not end by itself.
func (s *scene) deadlock(o object, own []object, causes []Cause) []Cause {
	noRoom := slices.DeleteFunc(slices.Clone(causes), func(c Cause) bool {
		return !slices.Contains([]string{podDoesNotFit.id, fragmented.id, placementConflicts.id, quotaExceeded.id}, c.ID)
	})
	deployment := as[appsv1.Deployment](s, o)
	if _, unavailable := paceOf(deployment); unavailable > 0 || len(noRoom) == 0 || !slices.ContainsFunc(own, func(pod object) bool { return s.superseded(pod) && s.isReady(pod) }) {
		return nil
	}
	return rolloutDeadlocks.found(o.describe(), "%s %s", o, describePace(deployment))
}

// paceOf is how many pods a rollout may add, and how many it may lack.
func paceOf(d *appsv1.Deployment) (surge, unavailable int32) {
	if d.Spec.Strategy.RollingUpdate == nil {
		return 0, *d.Spec.Replicas
	}
	// The API server has validated both.
	surge, unavailable, _ = deploymentutil.ResolveFenceposts(d.Spec.Strategy.RollingUpdate.MaxSurge, d.Spec.Strategy.RollingUpdate.MaxUnavailable, *d.Spec.Replicas)
	return surge, unavailable
}

func describePace(d *appsv1.Deployment) string {
	rolling := d.Spec.Strategy.RollingUpdate
	if rolling == nil {
		return "has the strategy Recreate, which ends every pod before it starts one"
	}
	surge, unavailable := paceOf(d)
	return fmt.Sprintf("has %d replicas, with maxSurge %s and maxUnavailable %s, which come to %d and %d", *d.Spec.Replicas, rolling.MaxSurge, rolling.MaxUnavailable, surge, unavailable)
}

// diagnoseJob forgives the failed pods of a Job that succeeded in the end.
func (s *scene) diagnoseJob(o object, ofPods []Cause) []Cause {
	ended := func(how string) bool { return meta.IsStatusConditionTrue(s.conditions(o), how) }
	switch {
	case ended("Complete") || ended("Suspended"):
		return nil
	case ended("Failed"):
		return leadingTo(ofPods, "%s has failed", o)
	}
	return leadingTo(append(ofPods, s.diagnoseAdmission(o)...), "%s does not complete", o)
}

func ownerless(o object) []Cause {
	if o.resource != pods && o.resource != replicaSets || metav1.GetControllerOf(o) != nil || terminating(o) {
		return nil
	}
	return objectOwnerless.found(o.describe(), "%s has no controller in metadata.ownerReferences", o)
}
