package teamapp

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
)

// anyHost is asked for where a rule takes every host.
const anyHost = "app.example"

var (
	plainPath = regexp.MustCompile(`^/[\w./-]*$`)
	plainHost = regexp.MustCompile(`^[a-z0-9.-]+$`)
)

// A Route leads to a port of a Service.
type Route struct {
	Via        Object // an Ingress or a Gateway
	Host, Path string
	Service    *corev1.Service
	Port       int32
}

// Routes lists the ways in from outside for which a request is plain to see. Of two that take the same request, it has neither.
func (objects Objects) Routes() []Route {
	var all []Route
	for _, ingress := range All[*networkingv1.Ingress](objects) {
		all = append(all, objects.ingressRoutes(ingress)...)
	}
	for _, route := range All[*gatewayv1.HTTPRoute](objects) {
		all = append(all, objects.gatewayRoutes(route)...)
	}
	count := map[string]int{}
	for i, route := range all {
		all[i].Host = cmp.Or(strings.Replace(route.Host, "*", "www", 1), anyHost)
		all[i].Path = cmp.Or(route.Path, "/")
		count[all[i].Host+all[i].Path]++
	}
	return slices.DeleteFunc(all, func(route Route) bool {
		return route.Service == nil || count[route.Host+route.Path] > 1 || !plainPath.MatchString(route.Path) || !plainHost.MatchString(route.Host)
	})
}

// BackendOf is nil unless the app has the Service, with that port.
func (objects Objects) BackendOf(namespace string, backend networkingv1.IngressBackend) (*corev1.Service, int32) {
	if backend.Service == nil {
		return nil, 0
	}
	service, exists := Find[*corev1.Service](objects, namespace, backend.Service.Name)
	if !exists {
		return nil, 0
	}
	wanted := backend.Service.Port
	for _, port := range service.Spec.Ports {
		if port.Port == wanted.Number || wanted.Name != "" && port.Name == wanted.Name {
			return service, port.Port
		}
	}
	return nil, 0
}

// BackendOfRef is BackendOf for an HTTPRoute.
func (objects Objects) BackendOfRef(namespace string, ref gatewayv1.HTTPBackendRef) (*corev1.Service, int32) {
	backend := networkingv1.IngressServiceBackend{Name: string(ref.Name), Port: networkingv1.ServiceBackendPort{Number: ptr.Deref(ref.Port, 0)}}
	return objects.BackendOf(cmp.Or(string(ptr.Deref(ref.Namespace, "")), namespace), networkingv1.IngressBackend{Service: &backend})
}

func (objects Objects) ingressRoutes(ingress *networkingv1.Ingress) []Route {
	var routes []Route
	add := func(host, path string, backend networkingv1.IngressBackend) {
		service, port := objects.BackendOf(ingress.Namespace, backend)
		routes = append(routes, Route{Via: ingress, Host: host, Path: path, Service: service, Port: port})
	}
	for _, rule := range ingress.Spec.Rules {
		for _, path := range ptr.Deref(rule.HTTP, networkingv1.HTTPIngressRuleValue{}).Paths {
			add(rule.Host, path.Path, path.Backend)
		}
	}
	if len(routes) == 0 && ingress.Spec.DefaultBackend != nil {
		add("", "", *ingress.Spec.DefaultBackend)
	}
	return routes
}

func (objects Objects) gatewayRoutes(route *gatewayv1.HTTPRoute) []Route {
	if len(route.Spec.ParentRefs) == 0 {
		return nil
	}
	parent := route.Spec.ParentRefs[0]
	gateway, exists := Find[*gatewayv1.Gateway](objects, cmp.Or(string(ptr.Deref(parent.Namespace, "")), route.Namespace), string(parent.Name))
	if !exists {
		return nil
	}
	var routes []Route
	for _, rule := range route.Spec.Rules {
		found := Route{Via: gateway}
		if len(route.Spec.Hostnames) > 0 {
			found.Host = string(route.Spec.Hostnames[0])
		}
		if len(rule.Matches) > 0 {
			match := rule.Matches[0]
			if len(match.Headers)+len(match.QueryParams) > 0 || match.Method != nil {
				continue
			}
			found.Path = ptr.Deref(ptr.Deref(match.Path, gatewayv1.HTTPPathMatch{}).Value, "")
		}
		if len(rule.BackendRefs) == 1 {
			found.Service, found.Port = objects.BackendOfRef(route.Namespace, rule.BackendRefs[0])
		}
		routes = append(routes, found)
	}
	return routes
}

// NeedsController is true if the app has an Ingress, a Gateway or a LoadBalancer.
func (objects Objects) NeedsController() bool {
	isBalancer := func(service *corev1.Service) bool { return service.Spec.Type == corev1.ServiceTypeLoadBalancer }
	entries := len(All[*networkingv1.Ingress](objects)) + len(All[*gatewayv1.Gateway](objects))
	return entries > 0 || slices.ContainsFunc(All[*corev1.Service](objects), isBalancer)
}
