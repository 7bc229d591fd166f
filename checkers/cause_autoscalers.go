package checkers

import (
	"slices"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
)

var (
	scaleTargetMissing = define(mechanism{
		id: "hpa-target-missing", section: "basics/desired-state",
		why: "An autoscaler finds its workload by kind and name, in its own namespace. The API server does not check that there is one.",
	})
	requestMissing = define(mechanism{
		id: "hpa-request-missing", section: "basics/desired-state",
		why: "Utilization is use divided by request. If one container that counts has no request, there is no figure, and the autoscaler does nothing.",
	})
)

func (s *scene) diagnoseAutoscaler(o object) (causes []Cause) {
	spec := as[autoscalingv2.HorizontalPodAutoscaler](s, o).Spec
	ref := spec.ScaleTargetRef
	if resourceOfOwner[ref.Kind] == "" {
		return nil // A custom resource can be scaled too.
	}
	target, ok := s.get(resourceOfOwner[ref.Kind], o.GetNamespace(), ref.Name)
	if !ok {
		return scaleTargetMissing.found(o.describe(), "%s scales %s %s, and %s", o, ref.Kind, ref.Name, s.absence(resourceOfOwner[ref.Kind], o.GetNamespace(), ref.Name))
	}
	for _, metric := range spec.Metrics {
		if m := metric.Resource; m != nil && m.Target.AverageUtilization != nil {
			causes = append(causes, s.lackingRequest(o, target, m.Name, "")...)
		}
		if m := metric.ContainerResource; m != nil && m.Target.AverageUtilization != nil {
			causes = append(causes, s.lackingRequest(o, target, m.Name, m.Container)...)
		}
	}
	return causes
}

// lackingRequest reads the pods and not the template, since a LimitRange may have filled a request in.
func (s *scene) lackingRequest(autoscaler, target object, resource corev1.ResourceName, only string) []Cause {
	for _, o := range slices.DeleteFunc(s.podsOf(target), func(o object) bool { return terminating(o) || s.superseded(o) }) {
		pod := as[corev1.Pod](s, o)
		if only == "" && pod.Spec.Resources != nil && len(pod.Spec.Resources.Requests) > 0 {
			continue
		}
		for _, c := range reportedContainers(pod) {
			if _, has := c.Resources.Requests[resource]; !has && !c.init && (only == "" || only == c.Name) {
				return requestMissing.found(autoscaler.describe(), "%s aims at a utilization of %s, and container %s of %s requests none", autoscaler, resource, c.Name, o)
			}
		}
	}
	return nil
}
