package teamapp

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp/routing"
	"github.com/podschool/podschool/internal/netpol"
)

// A Request is one that the grader sends. Together they go through every workload that has a Service of its own.
type Request struct {
	Route       // with no Via, it goes straight to the Service
	Hops  []Hop // all that must work for it, the nearest first
}

// A Hop is a workload that a request reaches.
type Hop struct {
	Workload Workload
	Service  *corev1.Service
	Port     int32
	Client   Workload // the zero value for the first
}

// Backend is false unless a Service selects just one workload, since a fault in one of several need not fail a request.
func (objects Objects) Backend(service *corev1.Service) (Workload, bool) {
	selected := objects.Selected(service)
	if len(selected) != 1 {
		return Workload{}, false
	}
	return selected[0], true
}

// findRequests begins with the routes from outside, then takes the Services that nobody calls, and then any that are left.
func (a *App) findRequests() []Request {
	var requests []Request
	reached := map[Object]bool{}
	routed := map[Object]bool{}
	add := func(route Route, done map[Object]bool) {
		backend, ok := a.Objects.Backend(route.Service)
		if !ok || done[backend.Object] || backend.Target(route.Service, route.Port) == 0 {
			return
		}
		done[backend.Object] = true
		request := Request{Route: route, Hops: a.hopsFrom(Hop{Workload: backend, Service: route.Service, Port: route.Port})}
		for _, hop := range request.Hops {
			reached[hop.Workload.Object] = true
		}
		requests = append(requests, request)
	}
	for _, route := range a.Objects.Routes() {
		add(route, routed)
	}
	for _, wantCalled := range []bool{false, true} {
		for _, service := range All[*corev1.Service](a.Objects) {
			if service.Spec.ClusterIP == corev1.ClusterIPNone || a.isCalled(service) != wantCalled {
				continue
			}
			for _, port := range service.Spec.Ports {
				add(Route{Service: service, Port: port.Port}, reached)
			}
		}
	}
	return requests
}

// isCalled is true if any workload calls the Service's pods, through whichever Service.
func (a *App) isCalled(service *corev1.Service) bool {
	backend, ok := a.Objects.Backend(service)
	return ok && slices.ContainsFunc(a.Calls, func(call Call) bool { return backend.IsSelectedBy(call.Service) })
}

func (a *App) hopsFrom(first Hop) []Hop {
	hops := []Hop{first}
	for i := 0; i < len(hops); i++ {
		for _, call := range a.CallsOf(hops[i].Workload) {
			backend, ok := a.Objects.Backend(call.Service)
			if ok && !slices.ContainsFunc(hops, func(hop Hop) bool { return hop.Workload.Object == backend.Object }) {
				hops = append(hops, Hop{Workload: backend, Service: call.Service, Port: call.Port, Client: call.From})
			}
		}
	}
	return hops
}

// admitRequests adds a NetworkPolicy wherever the app's own would keep the grader or the ingress controller out.
func (a *App) admitRequests() {
	for _, request := range a.Requests {
		w := request.Hops[0].Workload
		port := w.Target(request.Service, request.Port)
		policies := All[*networkingv1.NetworkPolicy](a.Objects)
		var peers []networkingv1.NetworkPolicyPeer
		for _, namespace := range []string{blueprint.GraderNamespace, routing.Namespace} {
			connection := a.Objects.Connection(w, w, port)
			connection.From = a.Objects.end(namespace, corev1.PodTemplateSpec{})
			if !netpol.Allows(policies, connection) {
				selector := metav1.SetAsLabelSelector(labels.Set{corev1.LabelMetadataName: namespace})
				peers = append(peers, networkingv1.NetworkPolicyPeer{NamespaceSelector: selector})
			}
		}
		if len(peers) == 0 {
			continue
		}
		rule := networkingv1.NetworkPolicyIngressRule{From: peers, Ports: []networkingv1.NetworkPolicyPort{{Port: new(intstr.FromInt32(port))}}}
		a.Objects = append(a.Objects, &networkingv1.NetworkPolicy{
			ObjectMeta: metav1.ObjectMeta{Namespace: w.GetNamespace(), Name: "podschool-to-" + w.GetName()},
			Spec:       networkingv1.NetworkPolicySpec{PodSelector: *w.Selector, Ingress: []networkingv1.NetworkPolicyIngressRule{rule}},
		})
	}
}
