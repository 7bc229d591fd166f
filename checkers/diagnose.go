package checkers

import (
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// diagnose finds what is wrong with an object, and with what it depends on.
// It knows nothing of the lab, so it explains a fresh mistake as well as a planted one.
func (s *scene) diagnose(o object) []Cause {
	if _, housed := s.get(namespaces, "", o.GetNamespace()); o.GetNamespace() != "" && !housed {
		return []Cause{explain(objectStranded, kubectl(o.GetNamespace(), "get", o.resource),
			"%s is still stored, and there is no namespace %s", o, o.GetNamespace())}
	}
	causes := heldByFinalizer(o)
	switch o.resource {
	case namespaces:
		return append(causes, s.diagnoseNamespace(o)...)
	case deployments:
		return append(causes, s.diagnoseDeployment(o)...)
	case replicaSets:
		return slices.Concat(causes, ownerless(o), s.diagnoseReplicaSet(o))
	case pods:
		return slices.Concat(causes, ownerless(o), s.diagnosePod(o))
	case services:
		return append(causes, s.diagnoseService(o)...)
	}
	return causes
}

func (s *scene) diagnoseAbsence(resource, namespace, name string) []Cause {
	evidence := fmt.Sprintf("there is no %s %s", resource, qualified(namespace, name))
	if touch := s.trail.lastTouch(resource, namespace, name); touch != nil {
		evidence += "; the audit log has: " + touch.String()
	}
	return []Cause{explain(objectMissing, kubectl("", "get", resource, "--all-namespaces"), "%s", evidence)}
}

func heldByFinalizer(o object) []Cause {
	// Kubernetes' own finalizers have a controller that is certain to be there.
	foreign := slices.DeleteFunc(o.GetFinalizers(), func(finalizer string) bool {
		domain, _, qualified := strings.Cut(finalizer, "/")
		return !qualified || domain == "kubernetes.io" || strings.HasSuffix(domain, ".kubernetes.io")
	})
	if o.GetDeletionTimestamp() == nil || len(foreign) == 0 {
		return nil
	}
	return []Cause{explain(finalizerHolds, kubectl(o.GetNamespace(), "get", o.resource, o.GetName(), "-o", "yaml"),
		"%s is marked for deletion, and its metadata.finalizers still lists %s", o, strings.Join(foreign, ", "))}
}

func ownerless(o object) []Cause {
	if metav1.GetControllerOf(o) != nil || o.GetDeletionTimestamp() != nil {
		return nil
	}
	return []Cause{explain(objectOwnerless, kubectl(o.GetNamespace(), "describe", o.resource, o.GetName()),
		"%s has no controller in metadata.ownerReferences", o)}
}

func (s *scene) diagnoseNamespace(namespace object) (causes []Cause) {
	if namespace.GetDeletionTimestamp() == nil {
		return nil
	}
	for _, o := range s.list(everything, namespace.GetName()) {
		causes = append(causes, heldByFinalizer(o)...)
	}
	for _, finalizer := range as[corev1.Namespace](s, namespace).Spec.Finalizers {
		if finalizer != corev1.FinalizerKubernetes {
			causes = append(causes, explain(finalizerHolds, kubectl("", "get", namespaces, namespace.GetName(), "-o", "yaml"),
				"%s is marked for deletion, and its spec.finalizers still lists %s", namespace, finalizer))
		}
	}
	var silent []string
	for group := range s.unanswered {
		silent = append(silent, group.String())
	}
	if slices.Sort(silent); len(silent) > 0 {
		causes = append(causes, explain(discoveryFails, kubectl("", "get", "apiservices"), "discovery fails for %s", firstFew(silent)))
	}
	return causes
}

// workUnderWay names something that controllers are doing in a namespace and can finish, if there is any.
func (s *scene) workUnderWay(namespace string) string {
	if namespace == "" {
		return ""
	}
	candidates := slices.Concat(s.list(deployments, namespace), s.list(replicaSets, namespace), s.list(pods, namespace))
	if o, ok := s.get(namespaces, "", namespace); ok {
		candidates = append([]object{o}, candidates...)
	}
	for _, o := range candidates {
		if work := s.motion(o); work != "" && !blocked(append(heldByFinalizer(o), s.diagnose(o)...)) {
			return work
		}
	}
	return ""
}

func (s *scene) motion(o object) string {
	switch {
	case o.GetDeletionTimestamp() != nil && o.resource == namespaces:
		return "nothing holds it, and the namespace controller can take a minute to try again"
	case o.GetDeletionTimestamp() != nil:
		return o.String() + " is terminating"
	case o.resource == deployments:
		d := as[appsv1.Deployment](s, o)
		wanted, status := ptr.Deref(d.Spec.Replicas, 1), d.Status
		if status.ObservedGeneration < d.Generation || status.Replicas != wanted || status.UpdatedReplicas != wanted || status.AvailableReplicas != wanted {
			return o.String() + " is rolling out"
		}
	}
	return ""
}
