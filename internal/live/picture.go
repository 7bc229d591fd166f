package live

import (
	"cmp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/resource"
	"k8s.io/kubectl/pkg/util/podutils"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/internal/plain"
)

// A Picture is a cluster at one moment, without its scaffolding. All its texts are safe for a terminal.
type Picture struct {
	Nodes      []Node
	Namespaces []Namespace
	Events     []Event // the latest, oldest first
}

// A Node has the share of its CPU and memory that pods request, in percent.
type Node struct {
	Name, Trouble string
	CPU, Memory   int
	Pods          []Pod
}

// A Namespace is in the picture if it holds something, or is on its way out.
type Namespace struct {
	Name        string
	Terminating bool
	Owners      []Owner
	Pods        []Pod // that none of the owners controls
	Services    []Service
}

// An Owner is a workload, or a Deployment's ReplicaSet.
type Owner struct {
	Kind, Name    string
	Ready, Wanted int32
	Owners        []Owner
	Pods          []Pod
}

// A Service has the pods that its selector picks.
type Service struct {
	Name string
	Pods []Pod
}

// A Pod is a row of `kubectl get pods -o wide`.
type Pod struct {
	Name, Status, Node string
	Ready, Terminating bool
	Restarts           int32
}

// An Event is the last time that something was reported of an object.
type Event struct {
	At           time.Time
	Object, Text string
	Warning      bool
}

const maxEvents = 300

var scaffolding = []string{metav1.NamespaceSystem, metav1.NamespacePublic, corev1.NamespaceNodeLease, "local-path-storage", "podschool"}

// all lists a kind from the watch's copy, which cannot fail, by name.
func all[T metav1.Object](list func(labels.Selector) ([]T, error)) []T {
	objects, _ := list(labels.Everything())
	return slices.SortedFunc(slices.Values(objects), func(a, b T) int { return strings.Compare(a.GetName(), b.GetName()) })
}

// Picture reads only the watch's copy.
func (w *Watch) Picture() (p Picture) {
	core := w.copies.Core().V1()
	pods := all(core.Pods().Lister().List)
	for _, node := range all(core.Nodes().Lister().List) {
		p.Nodes = append(p.Nodes, nodeOf(node, pods))
	}
	for _, namespace := range all(core.Namespaces().Lister().List) {
		if slices.Contains(scaffolding, namespace.Name) {
			continue
		}
		if n := w.namespace(namespace); n.Terminating || len(n.Owners)+len(n.Pods)+len(n.Services) > 0 {
			p.Namespaces = append(p.Namespaces, n)
		}
	}
	p.Events = latest(all(core.Events().Lister().List))
	return p
}

func nodeOf(node *corev1.Node, pods []*corev1.Pod) Node {
	n := Node{Name: node.Name}
	if !slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	}) {
		n.Trouble = "NotReady"
	} else if node.Spec.Unschedulable {
		n.Trouble = "cordoned"
	}
	var cpu, memory int64
	for _, pod := range pods {
		if pod.Spec.NodeName != node.Name || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
			continue
		}
		requests := resource.PodRequests(pod, resource.PodResourcesOptions{})
		cpu, memory = cpu+requests.Cpu().MilliValue(), memory+requests.Memory().Value()
		if !slices.Contains(scaffolding, pod.Namespace) {
			n.Pods = append(n.Pods, podOf(pod))
		}
	}
	room := node.Status.Allocatable
	n.CPU, n.Memory = int(100*cpu/max(1, room.Cpu().MilliValue())), int(100*memory/max(1, room.Memory().Value()))
	return n
}

func (w *Watch) namespace(namespace *corev1.Namespace) Namespace {
	name, core, apps := namespace.Name, w.copies.Core().V1(), w.copies.Apps().V1()
	n := Namespace{Name: name, Terminating: namespace.DeletionTimestamp != nil}
	pods := all(core.Pods().Lister().Pods(name).List)
	byOwner := map[types.UID][]Pod{}
	for _, pod := range pods {
		byOwner[controllerOf(pod)] = append(byOwner[controllerOf(pod)], podOf(pod))
	}
	shown := map[types.UID]bool{}
	owner := func(kind string, o metav1.Object, ready, wanted int32) Owner {
		shown[o.GetUID()] = true
		return Owner{Kind: kind, Name: o.GetName(), Ready: ready, Wanted: wanted, Pods: byOwner[o.GetUID()]}
	}
	// A Deployment's old ReplicaSets are history, once they are empty.
	sets := slices.DeleteFunc(all(apps.ReplicaSets().Lister().ReplicaSets(name).List), func(set *appsv1.ReplicaSet) bool {
		return controllerOf(set) != "" && ptr.Deref(set.Spec.Replicas, 1) == 0 && len(byOwner[set.UID]) == 0
	})
	setOf := func(set *appsv1.ReplicaSet) Owner {
		return owner("ReplicaSet", set, set.Status.ReadyReplicas, ptr.Deref(set.Spec.Replicas, 1))
	}
	for _, d := range all(apps.Deployments().Lister().Deployments(name).List) {
		top := owner("Deployment", d, d.Status.ReadyReplicas, ptr.Deref(d.Spec.Replicas, 1))
		for _, set := range sets {
			if controllerOf(set) == d.UID {
				top.Owners = append(top.Owners, setOf(set))
			}
		}
		n.Owners = append(n.Owners, top)
	}
	for _, set := range sets {
		if !shown[set.UID] {
			n.Owners = append(n.Owners, setOf(set))
		}
	}
	for _, set := range all(apps.StatefulSets().Lister().StatefulSets(name).List) {
		n.Owners = append(n.Owners, owner("StatefulSet", set, set.Status.ReadyReplicas, ptr.Deref(set.Spec.Replicas, 1)))
	}
	for _, set := range all(apps.DaemonSets().Lister().DaemonSets(name).List) {
		n.Owners = append(n.Owners, owner("DaemonSet", set, set.Status.NumberReady, set.Status.DesiredNumberScheduled))
	}
	for _, pod := range pods {
		if !shown[controllerOf(pod)] {
			n.Pods = append(n.Pods, podOf(pod))
		}
	}
	for _, service := range all(core.Services().Lister().Services(name).List) {
		if len(service.Spec.Selector) > 0 {
			n.Services = append(n.Services, serviceOf(service, pods))
		}
	}
	return n
}

func controllerOf(o metav1.Object) types.UID {
	return ptr.Deref(metav1.GetControllerOfNoCopy(o), metav1.OwnerReference{}).UID
}

func serviceOf(service *corev1.Service, pods []*corev1.Pod) Service {
	s, selector := Service{Name: service.Name}, labels.ValidatedSetSelector(service.Spec.Selector)
	for _, pod := range pods {
		if selector.Matches(labels.Set(pod.Labels)) {
			s.Pods = append(s.Pods, podOf(pod))
		}
	}
	return s
}

func podOf(pod *corev1.Pod) Pod {
	p := Pod{Name: pod.Name, Node: pod.Spec.NodeName, Terminating: pod.DeletionTimestamp != nil, Status: cmp.Or(pod.Status.Reason, string(pod.Status.Phase))}
	for i, c := range slices.Concat(pod.Status.ContainerStatuses, pod.Status.InitContainerStatuses) {
		p.Restarts += c.RestartCount
		waiting, ended := c.State.Waiting, c.State.Terminated
		if waiting != nil && waiting.Reason == "PodInitializing" && i >= len(pod.Status.ContainerStatuses) {
			continue // It waits for an earlier init container, whose state says more.
		}
		if waiting != nil && waiting.Reason != "" {
			p.Status = waiting.Reason
		} else if ended != nil && (ended.ExitCode != 0 || pod.Status.Phase == corev1.PodSucceeded) {
			p.Status = ended.Reason
		}
	}
	p.Ready = podutils.IsPodReady(pod) && !p.Terminating
	if p.Terminating {
		p.Status = "Terminating"
	}
	p.Status = plain.Line(p.Status) // Names are validated, and a status is not.
	return p
}

func latest(events []*corev1.Event) (shown []Event) {
	at := func(e *corev1.Event) time.Time { return cmp.Or(e.LastTimestamp.Time, e.EventTime.Time) } // The scheduler sets only the second.
	events = slices.DeleteFunc(events, func(e *corev1.Event) bool { return slices.Contains(scaffolding, e.Namespace) })
	// Times are in whole seconds. Within one, the order of writing is the best guess.
	slices.SortFunc(events, func(a, b *corev1.Event) int {
		return cmp.Or(cmp.Compare(at(a).Unix(), at(b).Unix()), cmp.Compare(len(a.ResourceVersion), len(b.ResourceVersion)), cmp.Compare(a.ResourceVersion, b.ResourceVersion))
	})
	for _, e := range events[max(0, len(events)-maxEvents):] {
		object := strings.ToLower(e.InvolvedObject.Kind) + "/" + e.InvolvedObject.Name
		shown = append(shown, Event{at(e), plain.Line(object), plain.Line(e.Message), e.Type == corev1.EventTypeWarning})
	}
	return shown
}
