package diagnose

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
)

const ledgerSet = `{kind: StatefulSet, metadata: {name: ledger, namespace: shop, uid: ledger, generation: 1},
  spec: {replicas: 1, updateStrategy: {type: RollingUpdate}, template: {spec: {containers: [{name: ledger}]}}},
  status: {observedGeneration: 1, replicas: 1}}`

func deletedLedgerPod(due time.Time, grace int) string {
	return fmt.Sprintf(`{kind: Pod, metadata: {name: ledger-0, namespace: shop, deletionTimestamp: %q, deletionGracePeriodSeconds: %d,
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: ledger, controller: true}]},
  spec: {nodeName: worker-1, containers: [{name: ledger}]}}`, due.Format(time.RFC3339), grace)
}

func nodeWith(name, ready, taints string) string {
	return fmt.Sprintf(`{kind: Node, metadata: {name: %s}, spec: {taints: [%s]}, status: {conditions: [{type: Ready, status: %q}]}}`, name, taints, ready)
}

func TestATerminatingPodIsWorkOnlyIfSomethingCanRemoveIt(t *testing.T) {
	const outOfService = `{key: node.kubernetes.io/out-of-service, effect: NoExecute}`
	now := time.Now()
	overdue := deletedLedgerPod(now.Add(-time.Minute), 30)
	silent := nodeWith("worker-1", "Unknown", "")
	for name, c := range map[string]struct {
		node, pod       string
		off, held, work bool
	}{
		"a node that is off":      {node: silent, pod: overdue, off: true, held: true},
		"a node that boots":       {node: silent, pod: overdue, held: true, work: true},
		"a Ready node":            {node: nodeWith("worker-1", "True", ""), pod: overdue, work: true},
		"a kubelet that reports":  {node: nodeWith("worker-1", "False", ""), pod: overdue, work: true},
		"a node out of service":   {node: nodeWith("worker-1", "Unknown", outOfService), pod: overdue, off: true, work: true},
		"a Node that was deleted": {node: nodeWith("worker-2", "Unknown", ""), pod: overdue, off: true, work: true},
		"within the grace period": {node: silent, pod: deletedLedgerPod(now.Add(time.Hour), 3600), off: true, work: true},
		"a forced deletion":       {node: silent, pod: deletedLedgerPod(now.Add(-time.Minute), 0), off: true, work: true},
	} {
		d := Diagnoser{Snapshot: snapshottest.Of(t, `{kind: Namespace, metadata: {name: shop}}`, ledgerSet, c.node, c.pod), inspected: true}
		d.Cluster.Dir = t.TempDir()
		if err := RecordNodePower(d.Cluster.Dir, "worker-1", !c.off, now); err != nil {
			t.Fatal(err)
		}
		for _, o := range slices.Concat(d.List(snapshot.Pods, "shop"), d.List(snapshot.StatefulSets, "shop")) {
			if causes := d.Diagnose(o); slices.ContainsFunc(causes, causedBy(lostNodeHolds)) != c.held {
				t.Errorf("%s: %s has the causes %+v", name, o, causes)
			}
		}
		if work := d.WorkUnderWay("shop"); (work != "") != c.work || d.Err() != nil {
			t.Errorf("%s: the work is %q, with the error %v", name, work, d.Err())
		}
	}
}

func TestNoLogIsAskedOfAKubeletThatIsSilent(t *testing.T) {
	for ready, asked := range map[string]bool{"True": true, "False": true, "Unknown": false} {
		s := snapshottest.Of(t, nodeWith("worker-1", ready, ""), deletedLedgerPod(time.Now(), 30))
		if lines := s.Log(snapshot.LogSource{Namespace: "shop", Pod: "ledger-0", Container: "ledger"}); (len(lines) > 0) != asked {
			t.Errorf("with Ready=%s, got %q", ready, lines)
		}
	}
}
