package labapp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// edit patches what change alters, if anything, unless the node has changed since it was read. The fleet then has the result.
func (k nodeKeeper) edit(ctx context.Context, was node, change func(*node)) error {
	n := was.clone()
	change(&n)
	if encode(n) == encode(was.clone()) {
		return nil
	}
	name := n.Metadata.Name
	k.nodes[slices.IndexFunc(k.nodes, func(other node) bool { return other.Metadata.Name == name })] = n
	return k.merge(ctx, "/api/v1/nodes/"+name, fmt.Sprintf(`{"metadata":{"resourceVersion":%q,"labels":%s,"annotations":%s},"spec":{"unschedulable":%t,"taints":%s}}`,
		n.Metadata.ResourceVersion, mapPatch(was.Metadata.Labels, n.Metadata.Labels), mapPatch(was.Metadata.Annotations, n.Metadata.Annotations),
		n.Spec.Unschedulable, encode(n.Spec.Taints)))
}

func (n node) clone() node {
	labels, notes := map[string]string{}, map[string]string{}
	maps.Copy(labels, n.Metadata.Labels)
	maps.Copy(notes, n.Metadata.Annotations)
	n.Metadata.Labels, n.Metadata.Annotations, n.Spec.Taints = labels, notes, append([]taint{}, n.Spec.Taints...)
	return n
}

// mapPatch has null for each key that has gone.
func mapPatch(was, now map[string]string) string {
	patch := map[string]*string{}
	for key := range was {
		patch[key] = nil
	}
	for key, value := range now {
		patch[key] = &value
	}
	return encode(patch)
}

// wear takes the last template's labels and taints off, and puts these on.
func (n *node) wear(template nodeTemplate) {
	var last nodeTemplate
	_ = json.Unmarshal([]byte(n.note(templateNote)), &last) // A new node has none.
	for key := range last.Labels {
		delete(n.Metadata.Labels, key)
	}
	maps.Copy(n.Metadata.Labels, template.Labels)
	n.Spec.Taints = slices.DeleteFunc(n.Spec.Taints, func(t taint) bool {
		sameSlot := func(other taint) bool { return other.Key == t.Key && other.Effect == t.Effect }
		return !slices.Contains(template.Taints, t) && slices.ContainsFunc(slices.Concat(last.Taints, template.Taints), sameSlot)
	})
	for _, t := range template.Taints {
		if !slices.Contains(n.Spec.Taints, t) {
			n.Spec.Taints = append(n.Spec.Taints, t)
		}
	}
	n.Metadata.Annotations[templateNote] = encode(template)
}

func (n *node) forget(notes ...string) {
	for _, key := range notes {
		delete(n.Metadata.Annotations, key)
	}
}

func (n *node) begin(task string, g nodeGroup, machineType string) {
	n.forget(waitingNote)
	n.Metadata.Annotations[TaskNote] = task
	if task != joining {
		n.Spec.Unschedulable = true
		return
	}
	n.Metadata.Labels[GroupLabel] = g.Metadata.Name
	if machineType != "" {
		n.Metadata.Labels[typeLabel], n.Metadata.Annotations[classNote] = machineType, g.Spec.InstanceClass
	}
}

// endTask lifts only a cordon that the operator has set.
func (n *node) endTask() {
	if task := n.note(TaskNote); task == updating || task == leaving {
		n.Spec.Unschedulable = false
	}
	n.forget(TaskNote)
}

func (n *node) finish(g nodeGroup, checksum string) {
	n.endTask()
	n.forget(approvedNote)
	n.wear(g.Spec.NodeTemplate)
	n.Metadata.Annotations[checksumNote] = checksum
}

// rest is for a member that is not the one in hand. A template needs no drain, so it is put on at once.
func (n *node) rest(g nodeGroup, checksum string) {
	if n.note(TaskNote) == joining || n.note(TaskNote) == updating {
		return // It is half done, and must take no pods.
	}
	n.endTask()
	n.forget(waitingNote)
	n.wear(g.Spec.NodeTemplate)
	if g.Spec.Approval == "Manual" && n.note(checksumNote) != checksum && !n.noted(approvedNote) {
		n.Metadata.Annotations[waitingNote] = checksum
	}
}

// release makes a node a free machine.
func (n *node) release() {
	n.endTask()
	n.wear(nodeTemplate{Taints: []taint{{Key: freeTaint, Effect: "NoSchedule"}}})
	n.forget(classNote, checksumNote, waitingNote, approvedNote, retireNote)
	delete(n.Metadata.Labels, GroupLabel)
	delete(n.Metadata.Labels, typeLabel)
}
