package checkers

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/operators"
)

var (
	groupLacksMachines = define(mechanism{
		id: "node-group-lacks-machines", gist: "a node group with no free machine", section: "nodes/static-instances", blocks: true,
		why: "A group claims only a machine that is free. A static group also needs a StaticInstance that names the machine, and has every label of the group's selector.",
	})
	groupLacksClass = define(mechanism{
		id: "instance-class-missing", gist: "a missing InstanceClass", section: "nodes/node-groups", blocks: true,
		why: "A group names its InstanceClass, and nothing checks the name when the group is stored. With no class, it can order no machine.",
	})
	updateAwaitsApproval = define(mechanism{
		id: "node-awaits-approval", gist: "a node that waits for approval", section: "nodes/updates", blocks: true,
		why: "With manual approval, each node waits for a person before it is drained. One approval is for one node and one update.",
	})
	drainBlocked = define(mechanism{
		id: "node-drain-blocked", gist: "a drain that is blocked", section: "nodes/updates", blocks: true,
		why: "The operator drains through the Eviction API, and takes one node of a group at a time. So one pod that cannot go holds up the whole group.",
	})
	stepFails = define(mechanism{
		id: "node-step-fails", gist: "a node's step that fails", section: "nodes/configuration-steps", blocks: true,
		why: "A node is up to date only when every step has succeeded on it. Until then it takes no pods, and the rest of its group waits.",
	})
)

func (s *scene) diagnoseNodeGroup(o object) (causes []Cause) {
	ready := s.readyCondition(o)
	causes = s.diagnoseOperator(o)
	if causes != nil || ready == nil {
		return causes
	}
	said := fmt.Sprintf("%s reports that %s", o, ready.Message)
	busy := slices.DeleteFunc(s.list(nodes, ""), func(n object) bool {
		return n.GetLabels()[labapp.GroupLabel] != o.GetName() || n.GetAnnotations()[labapp.TaskNote] == ""
	})
	switch {
	case ready.Reason == labapp.NoMachine:
		causes = groupLacksMachines.found(kubectl("", "get", staticInstances, "--show-labels"), "%s%s", said, s.describePool(o))
	case ready.Reason == labapp.ClassMissing:
		causes = groupLacksClass.found(o.describe(), "%s", said)
	case ready.Reason == labapp.AwaitingApproval:
		causes = updateAwaitsApproval.found(o.describe(), "%s", said)
	case ready.Reason == labapp.StepFailed && len(busy) > 0:
		causes = stepFails.found(kubectl(operators.Namespace, "describe", pods, "configure-"+busy[0].GetName()), "%s", said)
	case ready.Reason == labapp.DrainBlocked && len(busy) > 0:
		// A budget refuses in any drain, until the last pod's replacement is Ready.
		causes = s.diagnoseDrain(busy[0])
		if blocked(causes) || slices.ContainsFunc(causes, func(c Cause) bool { return c.ID == budgetAllowsNone.id || c.ID == budgetsOverlap.id }) {
			causes = append(causes, drainBlocked.explain(o.describe(), "%s", said))
		}
	}
	return passingIf(s.changedSince(time.Time{}, operatorLag), causes)
}

func (s *scene) describePool(group object) string {
	selector, static, _ := unstructured.NestedStringMap(group.Object, "spec", "staticInstances", "matchLabels") // The schema makes it a map.
	if !static {
		return ""
	}
	var parts []string
	for _, instance := range s.list(staticInstances, "") {
		phase, _, _ := unstructured.NestedString(instance.Object, "status", "phase") // It is absent at first.
		node, _, _ := unstructured.NestedString(instance.Object, "spec", "node")     // The schema requires it.
		parts = append(parts, fmt.Sprintf("%s names node %s and is %s, with %s", instance.GetName(), node, phase, braces(instance.GetLabels())))
	}
	return fmt.Sprintf("; it selects %s, and of the %d StaticInstances: %s", braces(selector), len(parts), firstFew(parts))
}

// diagnoseNode leaves a group's node to the group, whose operator alone decides whether it is drained.
func (s *scene) diagnoseNode(node object) []Cause {
	if group, ok := s.get(nodeGroups, "", node.GetLabels()[labapp.GroupLabel]); ok {
		return s.diagnoseNodeGroup(group)
	}
	return s.diagnoseDrain(node)
}
