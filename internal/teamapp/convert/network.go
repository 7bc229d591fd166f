package convert

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/podschool/podschool/internal/ingress"
	"github.com/podschool/podschool/internal/teamapp"
)

// fitServices leaves those that lead to pods of the app. Any other would be a fault that nobody planted.
func (c *conversion) fitServices() {
	for _, service := range teamapp.All[*corev1.Service](c.objects) {
		selected := c.objects.Selected(service)
		if len(selected) == 0 || service.Spec.Type == corev1.ServiceTypeExternalName {
			c.remove(service, "it leads to no pod of the app")
			continue
		}
		before := service.Spec
		service.Spec = corev1.ServiceSpec{Type: before.Type, Selector: before.Selector, SessionAffinity: before.SessionAffinity}
		if before.ClusterIP == corev1.ClusterIPNone {
			service.Spec.ClusterIP = corev1.ClusterIPNone
			service.Spec.PublishNotReadyAddresses = before.PublishNotReadyAddresses
		}
		for _, port := range before.Ports {
			port.TargetPort = cmp.Or(port.TargetPort, intstr.FromInt32(port.Port))
			if slices.ContainsFunc(selected, func(w teamapp.Workload) bool { return w.PortNumber(port.TargetPort) == 0 }) {
				c.change(true, service, "a Service's port is removed, since no container has the port that it names")
				continue
			}
			port.NodePort = 0
			service.Spec.Ports = append(service.Spec.Ports, port)
		}
		if len(service.Spec.Ports) == 0 && service.Spec.ClusterIP != corev1.ClusterIPNone {
			c.remove(service, "it leads to no pod of the app")
		}
	}
	for _, set := range teamapp.All[*appsv1.StatefulSet](c.objects) {
		if service, exists := teamapp.Find[*corev1.Service](c.objects, set.Namespace, set.Spec.ServiceName); !exists || service.Spec.ClusterIP != corev1.ClusterIPNone {
			c.change(set.Spec.ServiceName != "", set, "its serviceName is removed, since that is no headless Service")
			set.Spec.ServiceName = ""
		}
	}
}

// fitRoutes hands them to the lab's controller, over plain HTTP.
func (c *conversion) fitRoutes() {
	for _, o := range teamapp.All[*networkingv1.Ingress](c.objects) {
		c.fitIngress(o)
	}
	for _, route := range teamapp.All[*gatewayv1.HTTPRoute](c.objects) {
		c.fitHTTPRoute(route)
	}
	everywhere := &gatewayv1.AllowedRoutes{Namespaces: &gatewayv1.RouteNamespaces{From: new(gatewayv1.NamespacesFromAll)}}
	for _, gateway := range teamapp.All[*gatewayv1.Gateway](c.objects) {
		listener := gatewayv1.Listener{Name: "http", Port: 80, Protocol: gatewayv1.HTTPProtocolType, AllowedRoutes: everywhere}
		gateway.Spec = gatewayv1.GatewaySpec{GatewayClassName: ingress.ClassName, Listeners: []gatewayv1.Listener{listener}}
		c.change(true, gateway, ownController)
	}
}

const (
	ownController = "it has the lab's ingress controller, and no TLS"
	noRouteLeft   = "none of its rules leads to a Service of the app"
)

func (c *conversion) fitIngress(o *networkingv1.Ingress) {
	leadsNowhere := func(backend networkingv1.IngressBackend) bool {
		service, _ := c.objects.BackendOf(o.Namespace, backend)
		return service == nil
	}
	if o.Spec.DefaultBackend != nil && leadsNowhere(*o.Spec.DefaultBackend) {
		o.Spec.DefaultBackend = nil
	}
	o.Spec.Rules = slices.DeleteFunc(o.Spec.Rules, func(rule networkingv1.IngressRule) bool {
		if rule.HTTP == nil {
			return true
		}
		rule.HTTP.Paths = slices.DeleteFunc(rule.HTTP.Paths, func(path networkingv1.HTTPIngressPath) bool { return leadsNowhere(path.Backend) })
		for i, path := range rule.HTTP.Paths {
			rule.HTTP.Paths[i].Path = cmp.Or(path.Path, "/")
			rule.HTTP.Paths[i].PathType = new(ptr.Deref(path.PathType, networkingv1.PathTypePrefix))
		}
		return len(rule.HTTP.Paths) == 0
	})
	if len(o.Spec.Rules) == 0 && o.Spec.DefaultBackend == nil {
		c.remove(o, noRouteLeft)
		return
	}
	delete(o.Annotations, "kubernetes.io/ingress.class")
	o.Spec.IngressClassName = new(ingress.ClassName)
	o.Spec.TLS = nil
	c.change(true, o, ownController)
}

func (c *conversion) fitHTTPRoute(route *gatewayv1.HTTPRoute) {
	var rules []gatewayv1.HTTPRouteRule
	for _, rule := range route.Spec.Rules {
		backends := slices.DeleteFunc(rule.BackendRefs, func(ref gatewayv1.HTTPBackendRef) bool {
			service, _ := c.objects.BackendOfRef(route.Namespace, ref)
			return service == nil
		})
		c.change(len(rule.Filters) > 0, route, "an HTTPRoute's filters are removed")
		if len(backends) > 0 {
			rules = append(rules, gatewayv1.HTTPRouteRule{Matches: rule.Matches, BackendRefs: backends})
		}
	}
	route.Spec.Rules = rules
	if len(rules) == 0 || len(route.Spec.ParentRefs) == 0 || ptr.Deref(route.Spec.ParentRefs[0].Kind, "Gateway") != "Gateway" {
		c.remove(route, noRouteLeft)
		return
	}
	given := route.Spec.ParentRefs[0]
	parent := gatewayv1.ParentReference{Name: given.Name, Namespace: given.Namespace}
	if _, exists := teamapp.Find[*gatewayv1.Gateway](c.objects, string(ptr.Deref(given.Namespace, "")), string(given.Name)); !exists {
		parent.Namespace = nil
		ensure(c, route.Namespace, string(given.Name), &gatewayv1.Gateway{})
	}
	route.Spec.ParentRefs = []gatewayv1.ParentReference{parent}
}
