package incident

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/netpol"
)

// The methods in this file tell templates/objectives.toml what the healthy app has.

const requestsObjective = "requests"

// Servers lists the workloads that keep running.
func (a *App) Servers() []*Workload {
	return slices.DeleteFunc(slices.Clone(a.Workloads), (*Workload).IsBatch)
}

// Namespaces lists the app's own.
func (a *App) Namespaces() []*corev1.Namespace {
	return ofKind[corev1.Namespace](a.manifests, "namespace")
}

// Quotas lists its ResourceQuotas.
func (a *App) Quotas() []*corev1.ResourceQuota {
	return ofKind[corev1.ResourceQuota](a.manifests, "resourcequota")
}

// LimitRanges lists those that set a maximum.
func (a *App) LimitRanges() []*corev1.LimitRange {
	return slices.DeleteFunc(ofKind[corev1.LimitRange](a.manifests, "limitrange"), func(limitRange *corev1.LimitRange) bool {
		return !slices.ContainsFunc(limitRange.Spec.Limits, func(item corev1.LimitRangeItem) bool { return len(item.Max) > 0 })
	})
}

// PolicyBindings lists its ValidatingAdmissionPolicyBindings.
func (a *App) PolicyBindings() []*admissionv1.ValidatingAdmissionPolicyBinding {
	return ofKind[admissionv1.ValidatingAdmissionPolicyBinding](a.manifests, "validatingadmissionpolicybinding")
}

// Autoscalers lists its HorizontalPodAutoscalers.
func (a *App) Autoscalers() []*autoscalingv2.HorizontalPodAutoscaler {
	return ofKind[autoscalingv2.HorizontalPodAutoscaler](a.manifests, "horizontalpodautoscaler")
}

// NeedsController is true if a request goes through an Ingress or a Gateway.
func (a *App) NeedsController() bool {
	if a.team != nil {
		return a.team.Objects.NeedsController()
	}
	return slices.ContainsFunc(a.Requests, func(r Request) bool { return r.Via != "" })
}

// Services names those that select the workload, and no other.
func (w *Workload) Services() []string {
	var names []string
	for _, service := range ofKind[corev1.Service](w.App.manifests, "service") {
		others := slices.DeleteFunc(slices.Clone(w.App.Workloads), func(other *Workload) bool { return other == w || !other.isSelectedBy(service) })
		if w.isSelectedBy(service) && len(others) == 0 {
			names = append(names, w.Namespace+"/"+service.Name)
		}
	}
	return names
}

func (w *Workload) isSelectedBy(service *corev1.Service) bool {
	selector := service.Spec.Selector
	return service.Namespace == w.Namespace && len(selector) > 0 && labels.SelectorFromSet(selector).Matches(labels.Set(w.Labels))
}

// RuledOut lists the features that no fix may give the workload. A team's app may have some from the start.
func (w *Workload) RuledOut() []string {
	all := []string{"host-aliases", "host-namespaces", "host-path", "privileges", "root-user", "node-name", "control-plane-toleration", "manual-endpoints"}
	return slices.DeleteFunc(all, func(feature string) bool { return check.TemplateHas(feature, w.Pod) })
}

// A Container is one of a workload's, with its protections.
type Container struct {
	corev1.Container
	Program    string // empty for a script, which may be written in many ways
	Role       string // of a stand-in, as a CEL literal
	By         []string
	Secret     []string
	Persistent []string
}

// Containers has the init containers too.
func (w *Workload) Containers() []Container {
	var all []Container
	for _, c := range slices.Concat(w.Pod.Containers, w.Pod.InitContainers) {
		container := Container{Container: c, By: check.ProtectionsOf(&w.Pod, c), Persistent: check.PersistentDirs(&w.Pod, w.Claims, c)}
		if snapshot.RunsOwnCommand(c) {
			container.Program = strings.Join(snapshot.CommandLine(c), " ")
		}
		for _, variable := range c.Env {
			if variable.Name == labapp.RoleVariable {
				container.Program = labapp.StandInProgram
				container.Role = strconv.Quote(variable.Value)
			}
			if variable.ValueFrom != nil && variable.ValueFrom.SecretKeyRef != nil {
				container.Secret = append(container.Secret, variable.Name)
			}
		}
		all = append(all, container)
	}
	return all
}

// Readable lists the resources that the Role with the workload's name gives it.
func (w *Workload) Readable() []string {
	at := w.App.manifests.index(w.resolve("role"))
	if at < 0 {
		return nil
	}
	var resources []string
	for _, rule := range as[rbacv1.Role](w.App.manifests[at]).Rules {
		for _, resource := range rule.Resources {
			resources = append(resources, schema.GroupResource{Group: rule.APIGroups[0], Resource: resource}.String())
		}
	}
	return resources
}

// Denied lists the connections that the NetworkPolicies deny: among the workloads, and with strangers inside and outside the app's namespaces.
func (a *App) Denied() []check.Blocks {
	const strangersPort = 8080
	ends := map[snapshot.Ref]netpol.End{}
	ports := map[snapshot.Ref]int32{"namespace/default": strangersPort}
	add := func(ref string, pod *corev1.Pod) {
		namespaceLabels := labels.Set{corev1.LabelMetadataName: pod.Namespace}
		if at := a.manifests.index("namespace/" + pod.Namespace); at >= 0 {
			namespaceLabels = labels.Merge(a.manifests[at].GetLabels(), namespaceLabels)
		}
		ends[snapshot.Ref(ref)] = netpol.End{IP: check.AnyPodIP, Pod: pod, NamespaceLabels: namespaceLabels}
	}
	add("namespace/default", &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault}})
	for _, w := range a.Servers() {
		add("namespace/"+w.Namespace, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace}})
		add(w.Ref(), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Labels: w.Labels}, Spec: w.Pod})
		ports[snapshot.Ref(w.Ref())] = cmp.Or(w.Port(), strangersPort)
	}
	policies := ofKind[networkingv1.NetworkPolicy](a.manifests, "networkpolicy")
	var denied []check.Blocks
	for _, from := range slices.Sorted(maps.Keys(ends)) {
		for _, to := range slices.Sorted(maps.Keys(ports)) {
			connection := netpol.Connection{From: ends[from], To: ends[to], Protocol: corev1.ProtocolTCP, Port: ports[to]}
			if from != to && !netpol.Allows(policies, connection) {
				denied = append(denied, check.Blocks{From: from, To: to, Port: ports[to]})
			}
		}
	}
	return denied
}
