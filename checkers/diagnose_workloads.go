package checkers

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// startPatience is how long a pod may take to become Ready before that is a cause.
const startPatience = 45 * time.Second

// versionLabels are the keys whose value is, by convention, new with each release.
var versionLabels = []string{"app.kubernetes.io/version", "version", "helm.sh/chart", appsv1.DefaultDeploymentUniqueLabelKey}

func pinsVersion(o object, selector *metav1.LabelSelector) (causes []Cause) {
	for _, key := range versionLabels {
		_, pinned := selector.MatchLabels[key]
		if pinned || slices.ContainsFunc(selector.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
			return e.Key == key && e.Operator == metav1.LabelSelectorOpIn
		}) {
			causes = append(causes, explain(selectorPinned, kubectl(o.GetNamespace(), "get", o.resource, o.GetName(), "-o", "wide"),
				"%s has %s in spec.selector: %s", o, key, metav1.FormatLabelSelector(selector)))
		}
	}
	return causes
}

func (s *scene) diagnoseDeployment(o object) []Cause {
	deployment := as[appsv1.Deployment](s, o)
	causes := pinsVersion(o, deployment.Spec.Selector)
	if deployment.Spec.Paused {
		causes = append(causes, explain(rolloutPaused, kubectl(o.GetNamespace(), "describe", o.resource, o.GetName()), "%s has spec.paused: true", o))
	}
	for _, set := range s.owned(replicaSets, o) {
		causes = append(causes, s.diagnoseReplicaSet(set)...)
	}
	return causes
}

func (s *scene) diagnoseReplicaSet(o object) (causes []Cause) {
	for _, condition := range as[appsv1.ReplicaSet](s, o).Status.Conditions {
		if condition.Type == appsv1.ReplicaSetReplicaFailure && condition.Status == corev1.ConditionTrue {
			causes = append(causes, explain(podRefused, kubectl(o.GetNamespace(), "describe", o.resource, o.GetName()),
				"%s reports %s: %s", o, condition.Reason, condition.Message))
		}
	}
	for _, pod := range s.owned(pods, o) {
		causes = append(causes, s.diagnosePod(pod)...)
	}
	return causes
}

// diagnosePod climbs from scheduling to readiness, and stops at the first step that failed.
func (s *scene) diagnosePod(o object) []Cause {
	pod := as[corev1.Pod](s, o)
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded {
		return nil
	}
	describe := kubectl(pod.Namespace, "describe", "pod", pod.Name)
	if scheduled := podCondition(pod, corev1.PodScheduled); scheduled.Reason == corev1.PodReasonUnschedulable {
		return []Cause{explain(podUnschedulable, describe, "%s is Pending: %s", o, scheduled.Message)}
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if causes := diagnoseContainer(o, container, describe); causes != nil {
			return causes
		}
	}
	if podCondition(pod, corev1.PodReady).Status != corev1.ConditionTrue && s.trail.now.Sub(pod.CreationTimestamp.Time) > startPatience {
		return []Cause{explain(podNotReady, describe, "%s is not Ready%s", o, s.lastWarning(o))}
	}
	return nil
}

func diagnoseContainer(pod object, container corev1.ContainerStatus, describe string) []Cause {
	if waiting := container.State.Waiting; waiting != nil {
		switch waiting.Reason {
		case "ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName":
			return []Cause{explain(imageUnavailable, describe, "container %s of %s is in %s for image %s", container.Name, pod, waiting.Reason, container.Image)}
		case "CreateContainerConfigError":
			return []Cause{explain(configMissing, describe, "container %s of %s is in %s: %s", container.Name, pod, waiting.Reason, waiting.Message)}
		}
	}
	if last := container.LastTerminationState.Terminated; last != nil && !container.Ready {
		return []Cause{explain(containerCrashes, kubectl(pod.GetNamespace(), "logs", pod.GetName(), "-c", container.Name, "--previous"),
			"container %s of %s has restarted, and last ended with %s, exit code %d", container.Name, pod, last.Reason, last.ExitCode)}
	}
	return nil
}

func podCondition(pod *corev1.Pod, wanted corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == wanted {
			return condition
		}
	}
	return corev1.PodCondition{}
}

func (s *scene) lastWarning(o object) (text string) {
	var latest time.Time
	for _, candidate := range s.list(events, o.GetNamespace()) {
		event := as[corev1.Event](s, candidate)
		if event.InvolvedObject.UID == o.GetUID() && event.Type == corev1.EventTypeWarning && !event.LastTimestamp.Time.Before(latest) {
			latest, text = event.LastTimestamp.Time, "; its last warning is "+event.Reason+": "+event.Message
		}
	}
	return text
}
