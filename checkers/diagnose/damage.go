package diagnose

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

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
)

// StuckAfter is how long a damaged cluster may be without a change before its controllers are given up on.
// It outlasts their usual delays, since the damage may not matter to them.
const StuckAfter = 75 * time.Second

var (
	nodeDeleted = Define(Mechanism{
		ID:   "node-deleted",
		Gist: "a deleted Node",
		Why:  "Nothing runs on a node that the API server does not know, and a running kubelet does not register it again. " + audit.ResetAdvice + ".",
	})
	nodeStopped = Define(Mechanism{
		ID:      "node-stopped",
		Gist:    "a node that was left stopped",
		Section: "cluster-operations/a-node-that-is-lost",
		Why:     "The pods of a stopped node do not answer, and their deletion does not finish.",
	})
	systemDamaged = Define(Mechanism{
		ID:   "system-object-damaged",
		Gist: "damage to the cluster's own objects",
		Why: "The cluster's controllers and add-ons need their own objects and permissions, and nothing restores them. " +
			"Put back what was there, if you still have the permission to. Otherwise, " + audit.ResetAdvice + ".",
	})
)

// ExplainFailure finds what the learner did that kept a check from running. With no cause, the machine or the lab failed.
func (d *Diagnoser) ExplainFailure(failure error) []Cause {
	_, unclear := errors.AsType[snapshot.Inconclusive](failure)
	if unclear {
		return nil
	}
	transport, unreachable := errors.AsType[*url.Error](failure)
	if unreachable && transport.Timeout() || apierrors.IsTimeout(failure) {
		return d.slowWebhooks()
	}
	if unreachable {
		return nil
	}
	if causes := d.interceptorsIn(failure.Error()); causes != nil {
		return causes
	}
	if slices.ContainsFunc(d.List(snapshot.Nodes, ""), d.failedByItself) {
		return nil
	}
	if errors.Is(failure, probe.ErrGraderPod) {
		if causes := d.graderPodObstacles(); causes != nil {
			return causes
		}
	}
	return d.Damage()
}

func (d *Diagnoser) failedByItself(node snapshot.Object) bool {
	if meta.IsStatusConditionTrue(node.Conditions(), "Ready") || d.isStopped(node) {
		return false
	}
	if len(d.machines().named(node.GetName()).Faults) > 0 {
		return false
	}
	return d.History.LastDeletionOf(snapshot.Nodes, "", node.GetName()) == nil
}

func (d *Diagnoser) isStopped(node snapshot.Object) bool {
	if !d.HasCluster() {
		return false
	}
	_, err := os.Stat(stoppedNodeFile(d.Cluster.Dir, node.GetName()))
	return err == nil
}

// IsStuck is true if the learner has damaged the cluster, and it has had time enough to get past that.
func (d *Diagnoser) IsStuck() bool {
	return !d.History.ChangedWithin(StuckAfter) && d.nodeChange() == "" && len(d.Damage()) > 0
}

// Damage finds what the learner, or a lab with real nodes, has broken in the cluster itself, and is still not put right.
func (d *Diagnoser) Damage() []Cause {
	return slices.Concat(d.machines().Faults(), d.damagedSystemObjects(), d.stoppedNodes(), d.displacedAddOns(), d.standingObstacles())
}

// SystemFingerprints records what the cluster needs in order to work, whatever the lab.
func (d *Diagnoser) SystemFingerprints() []snapshot.Fingerprint {
	own := slices.Concat(d.List(snapshot.Nodes, ""), d.List(snapshot.APIServices, ""))
	own = append(own, filter(d.List(snapshot.ClusterRoles, ""), builtIn)...)
	own = append(own, filter(d.List(snapshot.ClusterRoleBindings, ""), d.isSystemBinding)...)
	for _, namespace := range blueprint.AddOnNamespaces {
		for _, resource := range []string{snapshot.Deployments, snapshot.DaemonSets, snapshot.Services, snapshot.ConfigMaps} {
			own = append(own, d.List(resource, namespace)...)
		}
	}
	var all []snapshot.Fingerprint
	for _, o := range own {
		all = append(all, o.Fingerprint())
	}
	return all
}

func (d *Diagnoser) isSystemBinding(o snapshot.Object) bool {
	if builtIn(o) {
		return true
	}
	return slices.ContainsFunc(snapshot.As[rbacv1.ClusterRoleBinding](o).Subjects, func(subject rbacv1.Subject) bool {
		return slices.Contains(blueprint.AddOnNamespaces, subject.Namespace) || strings.HasPrefix(subject.Name, "podschool:")
	})
}

// damagedSystemObjects gives one cause for each resource, since `delete --all` takes dozens of objects.
func (d *Diagnoser) damagedSystemObjects() []Cause {
	var resources []string
	differences := map[string][]string{}
	changes := map[string]*audit.Request{}
	for _, was := range d.System {
		change := cmp.Or(
			d.History.LastChangeTo(was.Resource, was.Namespace, was.Name),
			d.History.LastDeletionOf(snapshot.Namespaces, "", was.Namespace),
		)
		if change == nil {
			continue
		}
		now, exists := d.Get(was.Resource, was.Namespace, was.Name)
		difference := "was deleted"
		if exists {
			// A Node's spec is its taints and its cordon, which labs have the learner change.
			if was.Resource == snapshot.Nodes || now.Fingerprint().Content == was.Content {
				continue
			}
			difference = "was changed"
		}
		if changes[was.Resource] == nil {
			resources = append(resources, was.Resource)
			changes[was.Resource] = change
		}
		differences[was.Resource] = append(differences[was.Resource], was.String()+" "+difference)
	}
	var causes []Cause
	for _, resource := range resources {
		why := systemDamaged
		change := changes[resource]
		if resource == snapshot.Nodes {
			why = nodeDeleted
		}
		causes = append(causes, why.Explain(Kubectl(change.Namespace, "get", resource),
			"%s; the audit log has: %s", FirstFew(differences[resource]), change))
	}
	return causes
}

func (d *Diagnoser) stoppedNodes() []Cause {
	var causes []Cause
	for _, node := range d.List(snapshot.Nodes, "") {
		causes = append(causes, d.stoppedNode(node)...)
	}
	return causes
}

func (d *Diagnoser) stoppedNode(node snapshot.Object) []Cause {
	if !d.isStopped(node) {
		return nil
	}
	causes := nodeStopped.Found(Kubectl("", "get", snapshot.Nodes), "%s was stopped with `podschool node stop`", node)
	causes[0].Why += fmt.Sprintf(" `podschool node start %s` boots it.", node.GetName())
	return causes
}

// displacedAddOns finds the cluster's own pods that the learner's cordons, taints or labels leave with no node.
func (d *Diagnoser) displacedAddOns() []Cause {
	if d.History.Last(func(c *audit.Request) bool { return c.Resource == snapshot.Nodes }) == nil {
		return nil
	}
	var causes []Cause
	for _, namespace := range blueprint.AddOnNamespaces {
		causes = append(causes, d.Pods(d.List(snapshot.Pods, namespace))...)
	}
	return filter(causes, causedBy(nodesCordoned, taintNotTolerated, noNodeMatches))
}
