package checkers

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

var (
	finalizerHolds = define(mechanism{
		id: "finalizer-holds-object", gist: "a finalizer that holds an object", section: "namespaces/finalizers", blocks: true,
		why: "A deleted object stays until each finalizer is taken off it, normally by the controller that put it there. " +
			"A namespace stays for as long as anything is in it.",
	})
	discoveryFails = define(mechanism{
		id: "api-discovery-fails", gist: "an API that does not answer", section: "namespaces/how-a-namespace-is-deleted", blocks: true,
		why: "The namespace controller must list every API to know that a namespace is empty, and it does not give up on one that fails to answer.",
	})
	objectStranded = define(mechanism{
		id: "object-stranded", gist: "objects stranded without a namespace", section: "namespaces/why-forcing-strands-objects", blocks: true,
		why: "The Namespace went before its contents did. They are still stored, and will be part of any new namespace of that name.",
	})
)

func (s *scene) stranded(o object) []Cause {
	if _, housed := s.get(namespaces, "", o.GetNamespace()); housed || o.GetNamespace() == "" {
		return nil
	}
	return objectStranded.found(kubectl(o.GetNamespace(), "get", o.resource), "%s is still stored, and there is no namespace %s", o, o.GetNamespace())
}

func heldByFinalizer(o object) []Cause {
	// Kubernetes' own finalizers have a controller that is certain to be there.
	foreign := slices.DeleteFunc(o.GetFinalizers(), func(finalizer string) bool {
		domain, _, qualified := strings.Cut(finalizer, "/")
		return !qualified || domain == "kubernetes.io" || strings.HasSuffix(domain, ".kubernetes.io")
	})
	if !terminating(o) || len(foreign) == 0 {
		return nil
	}
	return finalizerHolds.found(o.asYAML(), "%s is marked for deletion, and its metadata.finalizers still lists %s", o, strings.Join(foreign, ", "))
}

func (s *scene) diagnoseNamespace(namespace object) (causes []Cause) {
	if !terminating(namespace) {
		return nil
	}
	for _, o := range s.list(everything, namespace.GetName()) {
		if o.resource == stores {
			causes = append(causes, s.diagnoseStore(o)...)
		} else {
			causes = append(causes, heldByFinalizer(o)...)
		}
	}
	for _, finalizer := range as[corev1.Namespace](s, namespace).Spec.Finalizers {
		if finalizer != corev1.FinalizerKubernetes {
			causes = append(causes, finalizerHolds.explain(namespace.asYAML(), "%s is marked for deletion, and its spec.finalizers still lists %s", namespace, finalizer))
		}
	}
	var silent []string
	for group := range s.unanswered {
		silent = append(silent, group.String())
	}
	slices.Sort(silent)
	if len(silent) > 0 {
		causes = append(causes, discoveryFails.explain(kubectl("", "get", "apiservices"), "discovery fails for %s", firstFew(silent)))
	}
	return leadingTo(causes, "%s stays Terminating", namespace)
}
