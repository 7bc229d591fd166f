package checkers

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

func (s *scene) selectedBy(service object) []object {
	selector := as[corev1.Service](s, service).Spec.Selector
	return slices.DeleteFunc(s.list(pods, service.GetNamespace()), func(pod object) bool {
		return len(selector) == 0 || pod.GetDeletionTimestamp() != nil || !labels.ValidatedSetSelector(selector).Matches(labels.Set(pod.GetLabels()))
	})
}

func (s *scene) diagnoseService(service object) []Cause {
	selector := labels.Set(as[corev1.Service](s, service).Spec.Selector)
	causes := pinsVersion(service, &metav1.LabelSelector{MatchLabels: selector})
	selected := s.selectedBy(service)
	if len(selected) == 0 {
		return append(causes, explain(selectsNothing, kubectl(service.GetNamespace(), "get", pods, "--show-labels"),
			"%s has the selector {%s}, which picks no pod", service, selector))
	}
	workloads := map[string]bool{}
	for _, pod := range selected {
		workloads[s.workloadOf(pod).String()] = true
		causes = append(causes, s.diagnosePod(pod)...)
	}
	if len(workloads) > 1 {
		causes = append(causes, explain(selectsSeveral, kubectl(service.GetNamespace(), "get", pods, "-l", selector.String(), "--show-labels"),
			"%s, with the selector {%s}, picks pods of %s", service, selector, firstFew(slices.Sorted(maps.Keys(workloads)))))
	}
	return causes
}

// workloadOf follows a pod's controllers up to its Deployment, or as far as they go.
func (s *scene) workloadOf(o object) object {
	for _, resource := range []string{replicaSets, deployments} {
		for _, owner := range s.list(resource, o.GetNamespace()) {
			if metav1.IsControlledBy(o, owner) {
				o = owner
				break
			}
		}
	}
	return o
}

func (s *scene) diagnosePort(service object, number int) []Cause {
	describe := kubectl(service.GetNamespace(), "describe", "service", service.GetName())
	ports := as[corev1.Service](s, service).Spec.Ports
	index := slices.IndexFunc(ports, func(p corev1.ServicePort) bool { return int(p.Port) == number })
	if index < 0 {
		return []Cause{explain(portMismatch, describe, "%s has no port %d in spec.ports", service, number)}
	}
	target := ports[index].TargetPort
	for _, pod := range s.selectedBy(service) {
		var declared []corev1.ContainerPort
		for _, container := range as[corev1.Pod](s, pod).Spec.Containers {
			declared = append(declared, container.Ports...)
		}
		// A pod that declares no ports may listen on any number, but has no port by name.
		if (len(declared) > 0 || target.StrVal != "") && !slices.ContainsFunc(declared, func(p corev1.ContainerPort) bool {
			return p.ContainerPort == target.IntVal || p.Name != "" && p.Name == target.StrVal
		}) {
			return []Cause{explain(portMismatch, describe, "%s has targetPort %s, which %s does not declare", service, target.String(), pod)}
		}
	}
	return nil
}
