package check

import (
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
)

// A cpuMetric is one of an HPA's.
type cpuMetric struct {
	container string // empty for the whole pod
	target    autoscalingv2.MetricTarget
}

func cpuMetrics(hpa *autoscalingv2.HorizontalPodAutoscaler) []cpuMetric {
	var metrics []cpuMetric
	for _, spec := range hpa.Spec.Metrics {
		if m := spec.Resource; m != nil && m.Name == corev1.ResourceCPU {
			metrics = append(metrics, cpuMetric{target: m.Target})
		}
		if m := spec.ContainerResource; m != nil && m.Name == corev1.ResourceCPU {
			metrics = append(metrics, cpuMetric{container: m.Container, target: m.Target})
		}
	}
	return metrics
}

// request is what a utilization is measured against, in millicores. It is complete if no container that counts lacks one.
func (m cpuMetric) request(pod *corev1.Pod) (milli int64, complete bool) {
	whole := ptr.Deref(pod.Spec.Resources, corev1.ResourceRequirements{}).Requests.DeepCopy()
	if m.container == "" && !whole.Cpu().IsZero() {
		return whole.Cpu().MilliValue(), true
	}
	complete = true
	for _, c := range snapshot.Containers(pod) {
		if runsOnce(pod, c.Name) || m.container != "" && m.container != c.Name {
			continue
		}
		request, given := c.Resources.Requests[corev1.ResourceCPU]
		milli += request.MilliValue()
		complete = complete && given
	}
	return milli, complete
}

// milliCPUs is what the target comes to, for each pod of a workload and for its next one.
func (m cpuMetric) milliCPUs(workload snapshot.Object) []float64 {
	if m.target.AverageUtilization == nil {
		return []float64{float64(m.target.AverageValue.MilliValue())}
	}
	var amounts []float64
	for _, pod := range append(workload.CurrentPods(), workload.NextPod().Object) {
		request, _ := m.request(pod.Pod())
		amounts = append(amounts, float64(request)*float64(*m.target.AverageUtilization)/100)
	}
	return amounts
}
