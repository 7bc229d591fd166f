package checkers

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const neverExisted = " A pod that is refused never exists, so the reason is on its owner."

var (
	quotaExceeded = define(mechanism{
		id: "quota-exceeded", gist: "a quota that is used up", section: "namespaces/what-a-namespace-bounds", blocks: true,
		why: "A ResourceQuota caps the sum over a namespace, the extra pods of a rollout included." + neverExisted,
	})
	quotaNeedsResources = define(mechanism{
		id: "quota-needs-resources", gist: "a quota that wants requests or limits", section: "namespaces/what-a-namespace-bounds", blocks: true,
		why: "A ResourceQuota on CPU or memory can count only containers that state a figure, so it refuses any pod with one that does not." + neverExisted,
	})
	limitRangeRefuses = define(mechanism{
		id: "limit-range-refuses", gist: "a LimitRange that refuses the pods", section: "namespaces/what-a-namespace-bounds", blocks: true,
		why: "A LimitRange bounds what one container or pod of its namespace may ask for." + neverExisted,
	})
	podSecurityRefuses = define(mechanism{
		id: "pod-security-refuses", gist: "pods that Pod Security refuses", section: "pod-security/pod-security-admission", blocks: true,
		why: "The namespace's labels enforce a Pod Security level, which applies to pods and not to their owners." + neverExisted,
	})
	accountMissing = define(mechanism{
		id: "service-account-missing", gist: "a missing ServiceAccount", section: "namespaces/what-a-namespace-bounds", blocks: true,
		why: "A pod can run only as a ServiceAccount of its own namespace." + neverExisted,
	})
	podRefused = define(mechanism{
		id: "pod-refused", gist: "pods that the API server refuses", section: "basics/the-ladder", blocks: true,
		why: "The API server accepted the template, and does not accept a pod made from it." + neverExisted,
	})
)

var refusals = []struct {
	wording string
	mechanism
}{
	{"exceeded quota", quotaExceeded}, {"must specify", quotaNeedsResources}, {"violates PodSecurity", podSecurityRefuses},
	{"error looking up service account", accountMissing}, {" usage per ", limitRangeRefuses}, {" ratio per ", limitRangeRefuses},
}

// refusalIn tells from the API server's message why it refused a pod.
func refusalIn(message string) mechanism {
	for _, refusal := range refusals {
		if strings.Contains(message, refusal.wording) {
			return refusal.mechanism
		}
	}
	return podRefused
}

// diagnoseAdmission tries a missing pod in a dry run. The owner's own report can be minutes old, since it backs off.
func (s *scene) diagnoseAdmission(owner object) []Cause {
	namespace, ok := s.get(namespaces, "", owner.GetNamespace())
	if !ok || !s.lacksPods(owner) || terminating(namespace) {
		return nil
	}
	_, err := s.grader.client.CoreV1().Pods(owner.GetNamespace()).Create(s.ctx, s.podFor(owner), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if err == nil || strings.Contains(err.Error(), "status unknown for quota") { // The quota is new, and not yet counted.
		return nil
	}
	reason := strings.TrimPrefix(err.Error(), `pods "`+trialPod+`" is forbidden: `)
	if _, answered := err.(apierrors.APIStatus); !answered {
		s.fail(err)
	}
	why := refusalIn(reason)
	causes := why.found(owner.describe(), "a pod of %s is refused: %s", owner, reason)
	return passingIf(why.id == quotaExceeded.id && s.podsInFlux(owner.GetNamespace()), causes)
}

func (s *scene) lacksPods(owner object) bool {
	return !terminating(owner) && len(slices.DeleteFunc(s.podsOf(owner), terminating)) < s.wantedPods(owner)
}

const trialPod = "podschool-trial"

func (s *scene) podFor(owner object) *corev1.Pod {
	template := as[workload](s, owner).Spec.Template
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Name = trialPod
	if owner.resource == statefulSets {
		for _, claim := range as[appsv1.StatefulSet](s, owner).Spec.VolumeClaimTemplates {
			pod.Spec.Volumes = slices.DeleteFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == claim.Name })
			source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name}}
			pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: claim.Name, VolumeSource: source})
		}
	}
	return pod
}

// podsInFlux is true while a pod is on its way in or out. Either can free room, since a rollout removes an old pod for each new one.
func (s *scene) podsInFlux(namespace string) bool {
	flux, known := s.flux[namespace]
	if !known {
		flux = slices.ContainsFunc(s.list(pods, namespace), func(o object) bool {
			if terminating(o) {
				return heldByFinalizer(o) == nil
			}
			if s.isReady(o) {
				return s.onProbation(o)
			}
			pod := as[corev1.Pod](s, o)
			return pod.Spec.NodeName != "" && pod.Status.Phase != corev1.PodSucceeded && !blocked(s.diagnosePod(o))
		})
		s.flux[namespace] = flux
	}
	return flux
}

// onProbation is true of a Ready pod whose ReplicaSet still waits out minReadySeconds.
func (s *scene) onProbation(pod object) bool {
	owner, ok := s.ownerOf(pod)
	if !ok || owner.resource != replicaSets {
		return false
	}
	status := as[appsv1.ReplicaSet](s, owner).Status
	return status.AvailableReplicas < status.ReadyReplicas
}
