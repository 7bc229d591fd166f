package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
)

var lostNodeHolds = Define(Mechanism{
	ID:      "lost-node-holds-pod",
	Gist:    "a pod that stays Terminating on a lost node",
	Section: "cluster-operations/a-node-that-is-lost",
	Blocks:  true,
	Why: "A deleted pod stays until its kubelet confirms that the containers have stopped. " +
		"The control plane cannot tell a dead machine from one that has only lost its network, so it waits.",
})

// heldByLostNode reports a pod that is past its grace period, on a node whose kubelet does not report.
func (d *Diagnoser) heldByLostNode(o snapshot.Object) []Cause {
	if o.Resource != snapshot.Pods || !o.Terminating() {
		return nil
	}
	// With no grace period, only a finalizer keeps the pod.
	if ptr.Deref(o.GetDeletionGracePeriodSeconds(), 0) == 0 || d.History.Since(o.GetDeletionTimestamp().Time) <= 0 {
		return nil
	}
	// The pod garbage collector removes the pods of a Node that is gone, or out of service.
	node, exists := d.Get(snapshot.Nodes, "", o.Pod().Spec.NodeName)
	if !exists || isOutOfService(node) || !node.IsSilent() {
		return nil
	}
	causes := lostNodeHolds.Found(Kubectl(o.GetNamespace(), "get", snapshot.Pods, "-o", "wide"),
		"%s is still Terminating after its grace period, and the kubelet of its %s no longer reports", o, node)
	// A node that is neither switched off nor broken may be booting, and then finishes the deletion.
	causes = transientIf(d.failedByItself(node), causes)
	return d.leadingTo(causes, func() []Cause { return d.machineFaults(node) })
}

// replacementsHeld is for a StatefulSet alone. Other controllers give a replacement a new name.
func (d *Diagnoser) replacementsHeld(set snapshot.Object, own []snapshot.Object) []Cause {
	if !set.LacksPods() {
		return nil
	}
	var causes []Cause
	for _, pod := range own {
		causes = append(causes, withEffect(d.heldByLostNode(pod), "%s cannot replace %s while that name is taken", set, pod.GetName())...)
	}
	return causes
}

func isOutOfService(node snapshot.Object) bool {
	return slices.ContainsFunc(snapshot.As[corev1.Node](node).Spec.Taints, func(taint corev1.Taint) bool {
		return taint.Key == corev1.TaintNodeOutOfService
	})
}
