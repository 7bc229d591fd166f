package checkers

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
)

// stuckAfter is how long a damaged cluster may be without a change before its controllers are given up on.
// It outlasts their usual delays, since the damage may not matter to them.
const stuckAfter = 75 * time.Second

const apiServices = "apiservices.apiregistration.k8s.io"

var (
	nodeDeleted = define(mechanism{
		id: "node-deleted", gist: "a deleted Node",
		why: "Nothing runs on a node that the API server does not know, and a running kubelet does not register it again. " + resetStartsAgain + ".",
	})
	nodeStopped = define(mechanism{
		id: "node-stopped", gist: "a node that was left stopped",
		why: "The pods of a stopped node do not answer, and their deletion does not finish.",
	})
	systemDamaged = define(mechanism{
		id: "system-object-damaged", gist: "damage to the cluster's own objects",
		why: "The cluster's controllers and add-ons need their own objects and permissions, and nothing restores them. " +
			"Put back what was there, if you still have the permission to. Otherwise, " + resetStartsAgain + ".",
	})
)

// An inconclusive error is never the learner's doing, whatever else they have broken.
type inconclusive struct{ error }

func (e inconclusive) Unwrap() error { return e.error }

// explainFailure finds what the learner did that kept a check from running. With no cause, the machine or the lab failed.
func (s *scene) explainFailure(failure error) []Cause {
	_, unclear := errors.AsType[inconclusive](failure)
	if unclear {
		return nil
	}
	transport, unreachable := errors.AsType[*url.Error](failure)
	if unreachable && transport.Timeout() || apierrors.IsTimeout(failure) {
		return s.slowWebhooks()
	}
	if unreachable {
		return nil
	}
	if causes := s.interceptorsIn(failure.Error()); causes != nil {
		return causes
	}
	if slices.ContainsFunc(s.list(nodes, ""), s.failedByItself) {
		return nil
	}
	if errors.Is(failure, errGraderPod) {
		if causes := s.graderPodObstacles(); causes != nil {
			return causes
		}
	}
	return s.damage()
}

func (s *scene) failedByItself(node object) bool {
	return !meta.IsStatusConditionTrue(s.conditions(node), "Ready") && !s.isStopped(node) && s.trail.lastDeletion(nodes, "", node.GetName()) == nil
}

func (s *scene) isStopped(node object) bool {
	_, err := os.Stat(stoppedNodeFile(s.grader.dir, node.GetName()))
	return err == nil
}

// isStuck is true if the learner has damaged the cluster, and it has had time enough to get past that.
func (s *scene) isStuck() bool {
	return !s.changedSince(time.Time{}, stuckAfter) && len(s.damage()) > 0
}

// damage finds what the learner has broken in the cluster itself, and has not put right.
func (s *scene) damage() []Cause {
	return slices.Concat(s.damagedSystemObjects(), s.stoppedNodes(), s.displacedAddOns(), s.standingObstacles())
}

// systemFingerprints records what the cluster needs in order to work, whatever the lab.
func (s *scene) systemFingerprints() (all []fingerprint) {
	own := slices.Concat(s.list(nodes, ""), s.list(apiServices, ""))
	own = append(own, slices.DeleteFunc(s.list(clusterRoles, ""), func(o object) bool { return !builtIn(o) })...)
	own = append(own, slices.DeleteFunc(s.list(clusterRoleBindings, ""), func(o object) bool { return !s.isSystemBinding(o) })...)
	for _, namespace := range addOnNamespaces {
		for _, resource := range []string{deployments, daemonSets, services, configMaps} {
			own = append(own, s.list(resource, namespace)...)
		}
	}
	for _, o := range own {
		all = append(all, fingerprintOf(o))
	}
	return all
}

func (s *scene) isSystemBinding(o object) bool {
	return builtIn(o) || slices.ContainsFunc(as[rbacv1.ClusterRoleBinding](s, o).Subjects, func(subject rbacv1.Subject) bool {
		return slices.Contains(addOnNamespaces, subject.Namespace) || strings.HasPrefix(subject.Name, "podschool:")
	})
}

// damagedSystemObjects gives one cause for each resource, since `delete --all` takes dozens of objects.
func (s *scene) damagedSystemObjects() (causes []Cause) {
	var resources []string
	harms, touches := map[string][]string{}, map[string]*change{}
	for _, was := range s.baseline.System {
		touch := cmp.Or(s.trail.lastTouch(was.Resource, was.Namespace, was.Name), s.trail.lastDeletion(namespaces, "", was.Namespace))
		if touch == nil {
			continue
		}
		now, exists := s.get(was.Resource, was.Namespace, was.Name)
		harm := "was deleted"
		if exists {
			// A Node's spec is its taints and its cordon, which labs have the learner change.
			if was.Resource == nodes || fingerprintOf(now).Content == was.Content {
				continue
			}
			harm = "was changed"
		}
		if touches[was.Resource] == nil {
			resources = append(resources, was.Resource)
			touches[was.Resource] = touch
		}
		harms[was.Resource] = append(harms[was.Resource], fmt.Sprintf("%s %s %s", was.Kind, qualified(was.Namespace, was.Name), harm))
	}
	for _, resource := range resources {
		why, touch := systemDamaged, touches[resource]
		if resource == nodes {
			why = nodeDeleted
		}
		causes = append(causes, why.explain(kubectl(touch.ObjectRef.Namespace, "get", resource), "%s; the audit log has: %s", firstFew(harms[resource]), touch))
	}
	return causes
}

func (s *scene) stoppedNodes() (causes []Cause) {
	for _, node := range s.list(nodes, "") {
		if s.isStopped(node) {
			cause := nodeStopped.explain(kubectl("", "get", nodes), "%s was stopped with `podschool node stop`", node)
			cause.Why += fmt.Sprintf(" `podschool node start %s` boots it.", node.GetName())
			causes = append(causes, cause)
		}
	}
	return causes
}

// displacedAddOns finds the cluster's own pods that the learner's cordons, taints or labels leave with no node.
func (s *scene) displacedAddOns() (causes []Cause) {
	if s.trail.last(func(c change) bool { return c.resource() == nodes }) == nil {
		return nil
	}
	for _, namespace := range addOnNamespaces {
		causes = append(causes, s.diagnosePods(s.list(pods, namespace))...)
	}
	return slices.DeleteFunc(causes, func(c Cause) bool {
		return !slices.Contains([]string{nodesCordoned.id, taintNotTolerated.id, noNodeMatches.id}, c.ID)
	})
}
