package checkers

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"
)

// schedulerRetry outlasts the scheduler's longest back-off.
const schedulerRetry = 12 * time.Second

var (
	noNodeMatches = define(mechanism{
		id: "no-node-matches", gist: "a pod that no node matches", section: "scheduling/taints-and-affinity", blocks: true,
		why: "A pod goes only to a node whose labels meet all of its nodeSelector, and its required node affinity.",
	})
	taintNotTolerated = define(mechanism{
		id: "taint-not-tolerated", gist: "a taint that is not tolerated", section: "scheduling/taints-and-affinity", blocks: true,
		why: "A taint keeps off every pod that has no toleration for it. The scheduler's event does not say which taint.",
	})
	nodesCordoned = define(mechanism{
		id: "nodes-cordoned", gist: "cordoned nodes", section: "basics/the-ladder", blocks: true,
		why: "A cordoned node keeps the pods that it has, and takes no new one.",
	})
	podDoesNotFit = define(mechanism{
		id: "pod-does-not-fit", gist: "a pod that fits on no node", section: "scheduling/requests", blocks: true,
		why: "The requests of all of a pod's containers must fit on one node, beside those of the pods already there. What is really used plays no part.",
	})
	placementConflicts = define(mechanism{
		id: "placement-rules-conflict", gist: "placement rules that conflict", section: "disruptions/spreading", blocks: true,
		why: "Required pod affinity, anti-affinity and spread constraints are filters. A pod waits rather than break one.",
	})
	podUnschedulable = define(mechanism{
		id: "pod-unschedulable", gist: "a pod that cannot be scheduled", section: "scheduling/filter-then-score", blocks: true,
		why: "The scheduler found no node that meets all that the pod asks for.",
	})
	schedulerMissing = define(mechanism{
		id: "scheduler-missing", gist: "a pod that names no running scheduler", section: "scheduling/packing", blocks: true,
		why: "A scheduler takes only the pods that name one of its profiles. A pod that names none waits with no event.",
	})
	replicasShareNode = define(mechanism{
		id: "replicas-share-a-node", gist: "replicas that share a node", section: "disruptions/spreading", remark: true,
		why: "Unless a rule binds it, the scheduler only prefers to spread a workload. It never moves a pod that runs.",
	})
	daemonSetSkips = define(mechanism{
		id: "daemonset-skips-node", gist: "a DaemonSet that skips a node", section: "basics/the-objects", remark: true,
		why: "A DaemonSet makes a pod only for nodes that its template may run on. It does not count the others, so it reports nothing missing.",
	})
)

func (s *scene) diagnoseScheduling(o object, pod *corev1.Pod) []Cause {
	at := slices.IndexFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
	if at < 0 {
		return s.unclaimed(o, pod)
	}
	var open []*corev1.Node
	var closed []string
	why := taintNotTolerated
	for _, n := range s.list(nodes, "") {
		switch node := as[corev1.Node](s, n); {
		case !nodeMatches(pod, node):
		case untolerated(pod, node) == nil:
			open = append(open, node)
		case node.Spec.Unschedulable:
			why, closed = nodesCordoned, append(closed, n.String()+" is cordoned")
		default:
			closed = append(closed, fmt.Sprintf("%s has the taint %s", n, untolerated(pod, node).ToString()))
		}
	}
	switch {
	case len(open) == 0 && len(closed) == 0:
		return noNodeMatches.found(kubectl("", "get", nodes, "--show-labels"), "%s is Pending, and no node meets %s", o, nodeDemands(pod))
	case len(open) == 0:
		return why.found(kubectl("", "describe", nodes), "%s is Pending, and of the nodes that it could go to: %s", o, firstFew(closed))
	}
	message, _, _ := strings.Cut(pod.Status.Conditions[at].Message, " preemption:")
	causes := reasonIn(message).found(o.describe(), "%s is Pending: %s", o, message)
	if causes[0].ID == podDoesNotFit.id {
		causes = s.explainMisfit(o, pod, open, message)
	}
	return passingIf(pod.Status.NominatedNodeName != "" || s.changedSince(pod.CreationTimestamp.Time, schedulerRetry) || s.podsInFlux(pod.Namespace), causes)
}

func (s *scene) unclaimed(o object, pod *corev1.Pod) []Cause {
	// Any scheduler would have left a condition by now.
	if pod.Spec.SchedulerName == corev1.DefaultSchedulerName || len(pod.Status.Conditions) > 0 || s.since(pod.CreationTimestamp.Time) < schedulerRetry {
		return nil
	}
	return schedulerMissing.found(o.asYAML(), "%s has schedulerName %s, and no scheduler has looked at it", o, pod.Spec.SchedulerName)
}

func reasonIn(message string) mechanism {
	switch has := func(wording string) bool { return strings.Contains(message, wording) }; {
	case has("Insufficient"):
		return podDoesNotFit
	case has("affinity rules") || has("topology spread"):
		return placementConflicts
	case has("PersistentVolume's node affinity"):
		return claimOnOtherNode
	}
	return podUnschedulable
}

func nodeMatches(pod *corev1.Pod, node *corev1.Node) bool {
	matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node) // A term that does not parse matches nothing, for the scheduler too.
	return matches
}

func untolerated(pod *corev1.Pod, node *corev1.Node) *corev1.Taint {
	for _, taint := range node.Spec.Taints {
		if taint.Effect != corev1.TaintEffectPreferNoSchedule && !slices.ContainsFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool {
			return t.ToleratesTaint(klog.Logger{}, &taint, false)
		}) {
			return &taint
		}
	}
	return nil
}

func nodeDemands(pod *corev1.Pod) string {
	var demands []string
	if len(pod.Spec.NodeSelector) > 0 {
		demands = append(demands, "its nodeSelector "+braces(pod.Spec.NodeSelector))
	}
	if affinity := pod.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil && affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		demands = append(demands, "its required node affinity")
	}
	return strings.Join(demands, " and ")
}

// crowding is said only where there is another worker to go to.
func (s *scene) crowding(o object, own []object) []Cause {
	perNode := map[string]int{}
	for _, pod := range slices.DeleteFunc(slices.Clone(own), terminating) {
		perNode[as[corev1.Pod](s, pod).Spec.NodeName]++
	}
	for node, count := range perNode {
		if len(perNode) == 1 && node != "" && count > 1 && len(s.list(nodes, "")) > 2 {
			return replicasShareNode.found(kubectl(o.GetNamespace(), "get", pods, "-o", "wide"), "all %d pods of %s run on Node %s", count, o, node)
		}
	}
	return nil
}

func (s *scene) skippedNodes(set object, own []object) (causes []Cause) {
	pod, served := s.podFor(set), map[string]bool{}
	for _, o := range own {
		served[as[corev1.Pod](s, o).Spec.NodeName] = true
	}
	for _, n := range s.list(nodes, "") {
		node := as[corev1.Node](s, n)
		// The controller adds tolerations for these.
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t corev1.Taint) bool { return strings.HasPrefix(t.Key, "node.kubernetes.io/") })
		switch taint := untolerated(pod, node); {
		case served[node.Name]:
		case !nodeMatches(pod, node):
			causes = append(causes, daemonSetSkips.explain(n.describe(), "%s has no pod on %s, which does not meet %s", set, n, nodeDemands(pod)))
		case taint != nil:
			causes = append(causes, daemonSetSkips.explain(n.describe(), "%s has no pod on %s, whose taint %s it does not tolerate", set, n, taint.ToString()))
		}
	}
	return causes
}
