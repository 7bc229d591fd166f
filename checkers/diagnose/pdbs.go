package diagnose

import (
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	budgetSelectsNothing = Define(Mechanism{
		ID:      "budget-selects-nothing",
		Gist:    "a budget that selects nothing",
		Section: "disruptions/budgets",
		Why:     "A PodDisruptionBudget guards only the pods of its namespace that its selector matches. One that matches none is accepted, and guards nothing.",
	})
	budgetsOverlap = Define(Mechanism{
		ID:      "budgets-overlap",
		Gist:    "two budgets on one pod",
		Section: "disruptions/budgets",
		Why:     "The Eviction API refuses a pod that two budgets select, whatever each of them allows.",
	})
	budgetAllowsNone = Define(Mechanism{
		ID:      "budget-allows-no-eviction",
		Gist:    "a budget that allows no eviction",
		Section: "disruptions/budgets",
		Why:     "An eviction is refused if it would leave fewer healthy pods than the budget wants. This one wants all of them, so no drain can finish.",
	})
)

// overlap finds a pod that a budget shares with another, and all the budgets over it.
func (d *Diagnoser) overlap(budget snapshot.Object) (shared snapshot.Object, over []snapshot.Object) {
	for _, pod := range budget.SelectedPods() {
		if over := pod.PDBs(); len(over) > 1 {
			return pod, over
		}
	}
	return snapshot.Object{}, nil
}

func (d *Diagnoser) PDB(o snapshot.Object) (causes []Cause) {
	budget := snapshot.As[policyv1.PodDisruptionBudget](o)
	selected := o.SelectedPods()
	next := Kubectl(o.GetNamespace(), "describe", "poddisruptionbudgets")
	if len(selected) == 0 {
		return budgetSelectsNothing.Found(Kubectl(o.GetNamespace(), "get", snapshot.Pods, "--show-labels"),
			"%s has the selector {%s}, which picks no pod", o, metav1.FormatLabelSelector(budget.Spec.Selector))
	}
	if shared, over := d.overlap(o); over != nil {
		causes = budgetsOverlap.Found(next, "the budgets %s and %s both select %s", over[0].GetName(), over[1].GetName(), shared)
	}
	switch status := budget.Status; {
	case !o.Observed() || status.DisruptionsAllowed > 0 || status.ExpectedPods == 0:
	case status.DesiredHealthy >= status.ExpectedPods:
		causes = append(causes, budgetAllowsNone.Explain(next, "%s wants %d healthy pods of %d", o, status.DesiredHealthy, status.ExpectedPods))
	default:
		causes = append(causes, leadingTo(d.Pods(selected), "%s allows no eviction", o)...)
	}
	return causes
}

// diagnoseDrain finds the budgets that would refuse to let a node's pods go.
func (d *Diagnoser) diagnoseDrain(node snapshot.Object) (causes []Cause) {
	for _, budget := range d.List(snapshot.PDBs, "") {
		if slices.ContainsFunc(budget.SelectedPods(), func(pod snapshot.Object) bool { return pod.Pod().Spec.NodeName == node.GetName() }) {
			causes = append(causes, leadingTo(d.PDB(budget), "%s cannot be drained", node)...)
		}
	}
	return causes
}

// PDBIsBehind is true while a budget's status is behind its spec or its pods.
func (d *Diagnoser) PDBIsBehind(budget snapshot.Object) bool {
	status := snapshot.As[policyv1.PodDisruptionBudget](budget).Status
	if condition := meta.FindStatusCondition(status.Conditions, policyv1.DisruptionAllowedCondition); condition != nil && condition.Reason == policyv1.SyncFailedReason {
		return false // It will not catch up.
	}
	// When a pod with two budgets changes, the controller recounts only one of them.
	_, over := d.overlap(budget)
	return !budget.Observed() || over == nil && int(status.CurrentHealthy) != snapshot.CountReady(budget.SelectedPods())
}
