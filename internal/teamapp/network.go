package teamapp

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/internal/netpol"
)

// Resolve finds the Service that a pod in a namespace reaches by a name. That may be the name of one of the Service's pods.
func (objects Objects) Resolve(namespace, host string) (*corev1.Service, bool) {
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	host = strings.TrimSuffix(strings.TrimSuffix(host, ".cluster.local"), ".svc")
	if service, ok := objects.resolveService(namespace, host); ok {
		return service, true
	}
	pod, rest, _ := strings.Cut(host, ".")
	service, ok := objects.resolveService(namespace, rest)
	if !ok || service.Spec.ClusterIP != corev1.ClusterIPNone {
		return nil, false
	}
	for _, w := range objects.Selected(service) {
		if w.Kind() == "StatefulSet" && pod == w.GetName()+"-0" {
			return service, true
		}
	}
	return nil, false
}

func (objects Objects) resolveService(namespace, host string) (*corev1.Service, bool) {
	name, other, isQualified := strings.Cut(host, ".")
	if isQualified {
		namespace = other
	}
	return Find[*corev1.Service](objects, namespace, name)
}

func (objects Objects) end(namespace string, template corev1.PodTemplateSpec) netpol.End {
	namespaceLabels := labels.Set{corev1.LabelMetadataName: namespace}
	if o, ok := Find[*corev1.Namespace](objects, "", namespace); ok {
		namespaceLabels = labels.Merge(o.Labels, namespaceLabels)
	}
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Labels: template.Labels}, Spec: template.Spec}
	return netpol.End{IP: check.AnyPodIP, Pod: pod, NamespaceLabels: namespaceLabels}
}

// Connection is from a pod of one workload to a port of another's.
func (objects Objects) Connection(from, to Workload, port int32) netpol.Connection {
	return netpol.Connection{
		From:     objects.end(from.GetNamespace(), *from.Template),
		To:       objects.end(to.GetNamespace(), *to.Template),
		Protocol: corev1.ProtocolTCP,
		Port:     port,
	}
}

// Allows is true if the app's NetworkPolicies let a workload look a Service up, and reach all that it selects.
func (objects Objects) Allows(from Workload, service *corev1.Service, port int32) bool {
	policies := All[*networkingv1.NetworkPolicy](objects)
	nameServer := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels.Set{"k8s-app": "kube-dns"}}}
	lookup := netpol.Connection{
		From:     objects.end(from.GetNamespace(), *from.Template),
		To:       objects.end(metav1.NamespaceSystem, nameServer),
		Protocol: corev1.ProtocolUDP,
		Port:     53,
	}
	allowed := netpol.Allows(policies, lookup)
	for _, to := range objects.Selected(service) {
		allowed = allowed && netpol.Allows(policies, objects.Connection(from, to, to.Target(service, port)))
	}
	return allowed
}
