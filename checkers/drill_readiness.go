package checkers

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
)

// secondsToReady is how long the slowest Ready pod of a workload took to become so.
func (s *scene) secondsToReady(workload object) (slowest int) {
	for _, o := range s.podsOf(workload) {
		status := as[corev1.Pod](s, o).Status
		for _, c := range status.Conditions {
			if c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue && status.StartTime != nil {
				slowest = max(slowest, int(c.LastTransitionTime.Sub(status.StartTime.Time).Seconds()))
			}
		}
	}
	return slowest
}

// judgeReadiness wants a pod whose web server does not come up to stay unready. Restarts do no harm, since it gets no requests.
func (d drill) judgeReadiness(s *scene, o object) (found *finding, over bool) {
	if s.isReady(o) {
		workload, _ := s.getWorkload(d.Namespace, d.Workload)
		return &finding{
			expected: fmt.Sprintf("a pod of %s that is not Ready before its app has started", d.Workload.in(d.Namespace)),
			observed: "a pod whose app had not started became Ready",
			causes:   readinessMisses.found(workload.describe(), "no probe of %s kept a pod unready while nothing listened on its port", workload),
		}, true
	}
	started := as[corev1.Pod](s, o).Status.StartTime
	return nil, started != nil && s.since(started.Time) > seconds(d.Seconds)
}
