package teamapp

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// A Workload points into an object that makes pods.
type Workload struct {
	Object
	Template *corev1.PodTemplateSpec
	Selector *metav1.LabelSelector // nil for a Job and a CronJob
	Replicas int32                 // 0 for a DaemonSet
	Claims   []corev1.PersistentVolumeClaim
}

// Workloads lists the objects that make pods.
func (objects Objects) Workloads() []Workload {
	var all []Workload
	for _, object := range objects {
		w := Workload{Object: object, Replicas: 1}
		switch o := object.(type) {
		case *appsv1.Deployment:
			w.Template = &o.Spec.Template
			w.Selector = o.Spec.Selector
			w.Replicas = ptr.Deref(o.Spec.Replicas, 1)
		case *appsv1.StatefulSet:
			w.Template = &o.Spec.Template
			w.Selector = o.Spec.Selector
			w.Replicas = ptr.Deref(o.Spec.Replicas, 1)
			w.Claims = o.Spec.VolumeClaimTemplates
		case *appsv1.DaemonSet:
			w.Template = &o.Spec.Template
			w.Selector = o.Spec.Selector
			w.Replicas = 0
		case *batchv1.Job:
			w.Template = &o.Spec.Template
		case *batchv1.CronJob:
			w.Template = &o.Spec.JobTemplate.Spec.Template
		default:
			continue
		}
		all = append(all, w)
	}
	return all
}

// Kind is as in a manifest.
func (w Workload) Kind() string { return KindOf(w.Object) }

// Resource names it as kubectl does.
func (w Workload) Resource() string { return strings.ToLower(w.Kind()) + "/" + w.GetName() }

// Ref names it as lab.toml does.
func (w Workload) Ref() string { return w.GetNamespace() + "/" + w.Resource() }

// IsBatch is true of a Job and of a CronJob.
func (w Workload) IsBatch() bool { return w.Kind() == "Job" || w.Kind() == "CronJob" }

// Main is the first container, which serves the pod's Services and makes its calls.
func (w Workload) Main() *corev1.Container { return &w.Template.Spec.Containers[0] }

// Containers has Main first, and the init containers last.
func (w Workload) Containers() []*corev1.Container {
	var all []*corev1.Container
	for _, list := range [][]corev1.Container{w.Template.Spec.Containers, w.Template.Spec.InitContainers} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// Probes lists those that a container has.
func Probes(c *corev1.Container) []*corev1.Probe {
	all := []*corev1.Probe{c.StartupProbe, c.ReadinessProbe, c.LivenessProbe}
	return slices.DeleteFunc(all, func(probe *corev1.Probe) bool { return probe == nil })
}

// IsTCP is true of the default protocol too.
func IsTCP(protocol corev1.Protocol) bool { return protocol == "" || protocol == corev1.ProtocolTCP }

// PortNumber is 0 for a name that no container declares.
func (w Workload) PortNumber(port intstr.IntOrString) int32 {
	if port.Type == intstr.Int {
		return port.IntVal
	}
	for _, c := range w.Containers() {
		for _, declared := range c.Ports {
			if declared.Name == port.StrVal {
				return declared.ContainerPort
			}
		}
	}
	return 0
}

// Target is the pod's port that a client reaches at a port of a Service, or 0. A headless Service translates none.
func (w Workload) Target(service *corev1.Service, port int32) int32 {
	for _, p := range service.Spec.Ports {
		switch {
		case p.Port != port || !IsTCP(p.Protocol):
		case service.Spec.ClusterIP == corev1.ClusterIPNone || p.TargetPort == intstr.IntOrString{}:
			return port
		default:
			return w.PortNumber(p.TargetPort)
		}
	}
	return 0
}

// Selected lists the workloads that keep running, and whose pods a Service selects.
func (objects Objects) Selected(service *corev1.Service) []Workload {
	return slices.DeleteFunc(objects.Workloads(), func(w Workload) bool { return w.IsBatch() || !w.IsSelectedBy(service) })
}

// IsSelectedBy is false for a Service with no selector.
func (w Workload) IsSelectedBy(service *corev1.Service) bool {
	selector := service.Spec.Selector
	return service.Namespace == w.GetNamespace() && len(selector) > 0 && labels.SelectorFromSet(selector).Matches(labels.Set(w.Template.Labels))
}

// Matches is true if an object in a namespace selects the workload's pods.
func (w Workload) Matches(namespace string, selector *metav1.LabelSelector) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && namespace == w.GetNamespace() && parsed.Matches(labels.Set(w.Template.Labels))
}
