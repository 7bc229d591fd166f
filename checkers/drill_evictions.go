package checkers

import (
	"errors"
	"fmt"
	"slices"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/tomlfile"
)

var evictionsUnguarded = define(mechanism{
	id: "evictions-unguarded", gist: "evictions that no budget stops", section: "disruptions/budgets",
	why: "The Eviction API refuses only what a budget that selects the pod forbids. It knows nothing of what the app needs.",
})

func (d drill) validateEviction(file *tomlfile.File, path string) {
	d.allowOnly(file, path, "at_least", "at_most")
	if d.AtLeast < 1 || d.AtMost < d.AtLeast {
		file.Reject(path, "needs at_least of 1 or more, and at_most of no less")
	}
}

func (d drill) evict(s *scene, o object, undo *undoLog) *finding {
	expected := fmt.Sprintf("drains that can take from %d to %d pods of %s at once", d.AtLeast, d.AtMost, o)
	own, began := s.podsOf(o), time.Now()
	// A drain may need any of them to go. The budget counts a pod a moment after it is Ready.
	var refusal string
	s.watch(drillLimit, func() error {
		for _, pod := range own {
			refusal = s.evictPod(pod, metav1.DryRunAll)
			if refusal != "" {
				break
			}
		}
		if refusal != "" && time.Since(began) < nameDelay || slices.ContainsFunc(s.list(budgets, d.Namespace), s.miscounts) {
			return errors.New("the budgets have not counted their pods")
		}
		return nil
	})
	if refusal != "" || s.err != nil {
		return &finding{expected: expected, observed: refusal, causes: s.diagnoseBudgets(d.Namespace)}
	}
	guard, ofBudgets := s.describeGuard(own), s.diagnoseBudgets(d.Namespace)
	undo.Disturbed = podRefs(own)
	if !undo.save(s) {
		return nil
	}
	evicted, down := 0, 0
	for _, pod := range own {
		if down <= d.AtMost && s.evictPod(pod) == "" {
			s.forget()
			evicted, down = evicted+1, max(down, len(own)-s.countReady(s.podsOf(o)))
		}
	}
	// With nothing refused, only the speed of the new pods kept the number down.
	if evicted == len(own) {
		down = evicted
	}
	switch {
	case down > d.AtMost:
		return &finding{
			expected: expected, observed: fmt.Sprintf("%d of its %d pods were evicted, one after the other", evicted, len(own)),
			causes: append(ofBudgets, evictionsUnguarded.explain(kubectl(d.Namespace, "get", "poddisruptionbudgets"), "%s", guard)),
		}
	case evicted < d.AtLeast:
		return &finding{expected: expected, observed: fmt.Sprintf("only %d could be evicted: %s", evicted, guard)}
	}
	return nil
}

// evictPod returns the API server's reason if it refuses.
func (s *scene) evictPod(pod object, dryRun ...string) (refusal string) {
	err := s.grader.client.CoreV1().Pods(pod.GetNamespace()).EvictV1(s.ctx, &policyv1.Eviction{
		ObjectMeta: metav1.ObjectMeta{Name: pod.GetName(), Namespace: pod.GetNamespace()}, DeleteOptions: &metav1.DeleteOptions{DryRun: dryRun},
	})
	// A pod with two budgets gets a 500.
	if apierrors.IsTooManyRequests(err) || apierrors.IsInternalError(err) && len(s.budgetsOver(pod)) > 1 {
		return fmt.Sprintf("the eviction of %s was refused: %v", pod, err)
	}
	s.fail(err)
	return ""
}

func (s *scene) describeGuard(own []object) string {
	var parts []string
	for _, pod := range own {
		over := s.budgetsOver(pod)
		if len(over) == 0 {
			return "no budget selects " + pod.String()
		}
		status := as[policyv1.PodDisruptionBudget](s, over[0]).Status
		parts = append(parts, fmt.Sprintf("%s wants %d healthy pods of %d", over[0], status.DesiredHealthy, status.ExpectedPods))
	}
	return firstFew(slices.Compact(parts))
}

func (s *scene) diagnoseBudgets(namespace string) (causes []Cause) {
	for _, budget := range s.list(budgets, namespace) {
		causes = append(causes, s.diagnoseBudget(budget)...)
	}
	return causes
}
