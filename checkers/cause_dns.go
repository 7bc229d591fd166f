package checkers

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var (
	dnsDown = define(mechanism{
		id: "dns-down", section: "basics/the-ladder",
		why: "Pods look every name up through this one Service. Without it addresses still work, and no name does.",
	})
	governingServiceMissing = define(mechanism{
		id: "governing-service-missing", section: "basics/the-objects",
		why: "A member's DNS name is a record of the Service that serviceName names. The StatefulSet neither makes that Service nor checks for it.",
	})
	governingServiceHasAddress = define(mechanism{
		id: "governing-service-not-headless", section: "basics/the-objects", remark: true,
		why: "The name of a Service with a cluster IP resolves to that one address, so a lookup does not list the members.",
	})
)

func (s *scene) diagnoseDNS() []Cause {
	look := kubectl(metav1.NamespaceSystem, "get", "deployments,pods,services", "-l", "k8s-app=kube-dns")
	service, ok := s.get(services, metav1.NamespaceSystem, "kube-dns")
	if !ok {
		return dnsDown.found(look, "%s", s.absence(services, metav1.NamespaceSystem, "kube-dns"))
	}
	if s.countReady(s.selectedBy(service)) == 0 {
		return dnsDown.found(look, "%s has no ready endpoint", service)
	}
	return nil
}

func (s *scene) diagnoseGoverningService(set object) []Cause {
	name, look := as[appsv1.StatefulSet](s, set).Spec.ServiceName, kubectl(set.GetNamespace(), "get", services)
	service, ok := s.get(services, set.GetNamespace(), name)
	switch {
	case name == "":
	case !ok:
		return governingServiceMissing.found(look, "%s has serviceName %s, and %s", set, name, s.absence(services, set.GetNamespace(), name))
	case as[corev1.Service](s, service).Spec.ClusterIP != corev1.ClusterIPNone:
		return governingServiceHasAddress.found(look, "%s has serviceName %s, and %s has a cluster IP", set, name, service)
	}
	return nil
}
