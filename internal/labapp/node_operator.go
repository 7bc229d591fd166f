package labapp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/podschool/podschool/internal/labapp/proc"
)

type nodeKeeper struct {
	*api
	fleet
}

// nodeOperator makes the workers what their NodeGroups say, one node of a group at a time.
func nodeOperator(ctx context.Context, p *proc.Process) error {
	return operate(ctx, p, "reconciling NodeGroups", func(ctx context.Context, a *api) error {
		f, err := readFleet(ctx, a)
		if err != nil {
			return err
		}
		k := nodeKeeper{a, f}
		for _, g := range slices.Concat(f.groups, f.deletedGroups()) {
			if problem := k.reconcile(ctx, g); problem != nil {
				err = errors.Join(err, fmt.Errorf("nodegroup %s: %w", g.Metadata.Name, problem))
			}
		}
		for _, n := range k.members("") {
			err = errors.Join(err, k.edit(ctx, n, (*node).release))
		}
		return errors.Join(err, k.reportInstances(ctx))
	})
}

// deletedGroups are those that only a node's label still names. They want no nodes.
func (f fleet) deletedGroups() (gone []nodeGroup) {
	for _, n := range f.nodes {
		name := n.Metadata.Labels[GroupLabel]
		if name != "" && !slices.ContainsFunc(slices.Concat(f.groups, gone), func(g nodeGroup) bool { return g.Metadata.Name == name }) {
			gone = append(gone, nodeGroup{Metadata: objectMeta{Name: name}})
		}
	}
	return gone
}

func (k nodeKeeper) reconcile(ctx context.Context, g nodeGroup) (err error) {
	next := k.plan(g)
	_, checksum := k.bundle(g)
	for _, n := range k.members(g.Metadata.Name) {
		if n.Metadata.Name != next.node.Metadata.Name && g.Metadata.UID != "" {
			err = errors.Join(err, k.edit(ctx, n, func(n *node) { n.rest(g, checksum) }))
		}
	}
	if next.task != "" && err == nil {
		next.reason, next.message, err = k.carryOut(ctx, g, next)
	}
	if err != nil || g.Metadata.UID == "" {
		return err
	}
	members := k.members(g.Metadata.Name)
	done := keep(members, func(n node) bool { return k.fits(g, n) && n.note(checksumNote) == checksum })
	status := encode(groupStatus{g.Metadata.Generation, len(members), len(done), checksum, readiness(g.Status.Conditions, next.reason == allUpToDate, next.reason, next.message)})
	if status == encode(g.Status) {
		return nil
	}
	k.log("nodegroup %s: %s: %s", g.Metadata.Name, next.reason, next.message)
	return k.merge(ctx, courseAPI+"/nodegroups/"+g.Metadata.Name+"/status", `{"status":`+status+`}`)
}

// carryOut takes a task one step further, and says how it stands.
func (k nodeKeeper) carryOut(ctx context.Context, g nodeGroup, m move) (reason, message string, err error) {
	name := m.node.Metadata.Name
	if m.node.note(TaskNote) != m.task || m.task != joining && !m.node.Spec.Unschedulable {
		return "Starting", fmt.Sprintf("node %s is to %s", name, m.task), k.edit(ctx, m.node, func(n *node) { n.begin(m.task, g, k.machineType(g)) })
	}
	// Pods that tolerate a free machine's taint may stay on one that joins.
	if m.task != joining {
		reason, message, err = k.drain(ctx, name)
		if reason != "" || err != nil {
			return reason, message, err
		}
	}
	steps, checksum := k.bundle(g)
	if m.task == leaving {
		err = k.edit(ctx, m.node, (*node).release)
	} else if reason, message, err = k.configure(ctx, name, steps, checksum); reason != "" || err != nil {
		return reason, message, err
	} else {
		err = k.edit(ctx, m.node, func(n *node) { n.finish(g, checksum) })
	}
	if err == nil {
		err = k.remove(ctx, k.stepPod(name))
	}
	return "Finishing", fmt.Sprintf("node %s has done its %s", name, m.task), err
}

func (k nodeKeeper) reportInstances(ctx context.Context) (err error) {
	for _, instance := range k.instances {
		status := instanceStatus{Phase: "Unreachable"}
		for _, n := range keep(k.nodes, func(n node) bool { return n.Metadata.Name == instance.Spec.Node }) {
			status.Group = n.Metadata.Labels[GroupLabel]
			switch {
			case status.Group == "":
				status.Phase = "Pending"
			case n.note(TaskNote) == joining:
				status.Phase = "Bootstrapping"
			case n.note(TaskNote) == leaving:
				status.Phase = "Cleaning"
			default:
				status.Phase = "Running"
			}
		}
		if status != instance.Status {
			err = errors.Join(err, k.merge(ctx, courseAPI+"/staticinstances/"+instance.Metadata.Name+"/status", `{"status":`+encode(status)+`}`))
		}
	}
	return err
}
