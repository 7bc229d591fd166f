package checkers

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/labapp"
)

// operatorLag is how long a teaching operator may take to notice a change, on a busy machine.
const operatorLag = 5 * time.Second

var (
	operatorDown = define(mechanism{
		id: "operator-not-running", gist: "an operator that is not running", section: "operators/diagnosis", blocks: true,
		why: "The API server only stores a custom resource. Nothing acts on it unless its controller runs.",
	})
	operatorElsewhere = define(mechanism{
		id: "operator-watches-elsewhere", gist: "an operator that watches elsewhere", section: "operators/diagnosis", blocks: true,
		why: "An operator can be confined to some namespaces. It never sees an object outside them, so it has no error to report.",
	})
	operatorForbidden = define(mechanism{
		id: "operator-forbidden", gist: "an operator that lacks a right", section: "operators/diagnosis", blocks: true,
		why: "An operator has only the rights of its ServiceAccount, whoever wrote the object. A refusal shows in its own log, and its pod stays Ready.",
	})
	operatorFails = define(mechanism{
		id: "operator-reports-error", gist: "an operator that reports an error", section: "operators/diagnosis", blocks: true,
		why: "An operator tries again for as long as a step fails, and goes no further.",
	})
	ownerOverrules = define(mechanism{
		id: "owner-reverts-change", gist: "a change that its owner reverts", section: "operators/ownership", remark: true,
		why: "An operator makes what it owns match the owner's spec on every pass. To it, a change by hand is drift.",
	})
)

var operatorImages = map[string]string{stores: labapp.StoreOperator, nodeGroups: labapp.NodeOperator}

// readyCondition is nil until the operator has reported on the latest spec.
func (s *scene) readyCondition(o object) *metav1.Condition {
	if !observed(o) {
		return nil
	}
	return meta.FindStatusCondition(s.conditions(o), "Ready")
}

// operatorAtWork names a Store or a NodeGroup that its operator is still bringing about.
func (s *scene) operatorAtWork() string {
	for _, o := range slices.Concat(s.list(stores, ""), s.list(nodeGroups, "")) {
		ready, work := s.readyCondition(o), "its operator may still act on the last change"
		if ready != nil && !terminating(o) && !s.changedSince(time.Time{}, operatorLag) {
			work = ready.Message
			if ready.Status == metav1.ConditionTrue {
				continue
			}
		}
		if !blocked(s.diagnose(o)) {
			return fmt.Sprintf("as for %s, %s", o, work)
		}
	}
	return ""
}

func (s *scene) diagnoseStore(o object) []Cause {
	// A finalizer is no fault while its controller is at work.
	if causes := s.diagnoseOperator(o); causes != nil {
		return append(causes, passingIf(!blocked(causes), heldByFinalizer(o))...)
	}
	var causes []Cause
	for _, set := range s.owned(statefulSets, o) {
		causes = append(causes, s.diagnoseWorkload(set)...)
	}
	return causes
}

// diagnoseOperator looks at the controller of one of the course's own kinds.
func (s *scene) diagnoseOperator(o object) []Cause {
	image := operatorImages[o.resource]
	runsIt := func(spec corev1.PodSpec) bool {
		return slices.ContainsFunc(spec.Containers, func(c corev1.Container) bool { return c.Image == image })
	}
	running := slices.DeleteFunc(s.list(pods, ""), func(pod object) bool { return !s.isReady(pod) || !runsIt(as[corev1.Pod](s, pod).Spec) })
	installed := slices.DeleteFunc(s.list(deployments, ""), func(d object) bool { return !runsIt(as[workload](s, d).Spec.Template.Spec) })
	var causes []Cause
	if len(running) == 0 {
		causes = operatorDown.found(kubectl("", "get", deployments, "--all-namespaces", "-o", "wide"), "no Ready pod runs %s", image)
	}
	for _, pod := range running {
		causes = s.diagnoseOperatorPod(o, pod)
		if causes == nil {
			return nil
		}
	}
	passing := s.changedSince(time.Time{}, operatorLag)
	for _, d := range installed {
		own := s.diagnoseWorkload(d)
		passing = passing || !rolledOut(d) && !blocked(own)
		if len(running) == 0 {
			causes = append(own, causes...)
		}
	}
	return leadingTo(passingIf(passing, causes), "nothing is done about %s", o)
}

func (s *scene) diagnoseOperatorPod(o, pod object) []Cause {
	for _, variable := range as[corev1.Pod](s, pod).Spec.Containers[0].Env {
		if variable.Name == labapp.WatchNamespace && o.resource == stores && variable.Value != "" && variable.Value != o.GetNamespace() {
			return operatorElsewhere.found(pod.describe(), "%s has %s=%s, and %s is not there", pod, variable.Name, variable.Value, o)
		}
	}
	logs := kubectl(pod.GetNamespace(), "logs", pod.GetName(), "--tail=5")
	switch problem, failing := strings.CutPrefix(s.lastLine(pod, "", false), "error: "); {
	case !failing:
		return nil
	case strings.Contains(problem, "forbidden"):
		return operatorForbidden.found(logs, "the log of %s ends with: %s", pod, problem)
	default:
		return operatorFails.found(logs, "the log of %s ends with: %s", pod, problem)
	}
}

// overruled is said of what an operator owns.
func (s *scene) overruled(o object) []Cause {
	owner, touch := metav1.GetControllerOf(o), s.trail.lastTouch(o.resource, o.GetNamespace(), o.GetName())
	if owner == nil || !strings.HasPrefix(owner.APIVersion, labapp.Group+"/") {
		return nil
	}
	evidence := fmt.Sprintf("%s is controlled by %s %s", o, owner.Kind, owner.Name)
	if touch != nil {
		evidence += "; the audit log has: " + touch.String()
	}
	return ownerOverrules.found(o.asYAML(), "%s", evidence)
}
