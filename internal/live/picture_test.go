package live

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestAPodShowsTheInitContainerThatFails(t *testing.T) {
	waiting := func(reason string) corev1.ContainerStatus {
		return corev1.ContainerStatus{State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason}}}
	}
	pod := &corev1.Pod{Status: corev1.PodStatus{
		InitContainerStatuses: []corev1.ContainerStatus{waiting("CrashLoopBackOff"), waiting("PodInitializing")},
		ContainerStatuses:     []corev1.ContainerStatus{waiting("PodInitializing")},
	}}
	if got := newPod(pod).Status; got != "CrashLoopBackOff" {
		t.Errorf("the status is %s", got)
	}
}
