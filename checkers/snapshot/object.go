package snapshot

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// An Object is one of the cluster's. Its methods look related objects up in its snapshot.
type Object struct {
	*unstructured.Unstructured
	Resource string
	snapshot *Snapshot
}

// Wrap makes an Object of one that came from elsewhere, such as a watch or the audit log.
func (s *Snapshot) Wrap(resource string, o *unstructured.Unstructured) Object {
	return Object{Unstructured: o, Resource: resource, snapshot: s}
}

// As converts an object to its Go type. The result is the caller's to change.
func As[T any](o Object) *T {
	typed := new(T)
	o.snapshot.Fail(runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, typed))
	return typed
}

// Filter returns the objects that keep is true of, in a new slice.
func Filter(objects []Object, keep func(Object) bool) []Object {
	var kept []Object
	for _, o := range objects {
		if keep(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

// Versions lists the resourceVersion of each object.
func Versions(objects []Object) []string {
	var versions []string
	for _, o := range objects {
		versions = append(versions, o.GetResourceVersion())
	}
	return versions
}

func (o Object) String() string {
	return o.GetKind() + " " + Qualified(o.GetNamespace(), o.GetName())
}

// Is compares by UID, so an object that was created again is another one.
func (o Object) Is(other Object) bool { return o.GetUID() == other.GetUID() }

// Terminating is true of an object that is marked for deletion.
func (o Object) Terminating() bool { return o.GetDeletionTimestamp() != nil }

// Observed is true once the object's controller has seen its latest spec.
func (o Object) Observed() bool {
	if o.IsMirrorPod() {
		return true // Its status is that of a file, which has no generation.
	}
	seen, _, _ := unstructured.NestedInt64(o.Object, "status", "observedGeneration") // It is absent at first.
	return seen >= o.GetGeneration()
}

// IsMirrorPod is true of the pod by which a kubelet shows one of its static pods.
func (o Object) IsMirrorPod() bool {
	if o.Resource != Pods {
		return false
	}
	_, annotated := o.GetAnnotations()[corev1.MirrorPodAnnotationKey]
	return annotated
}

// IsSilent is true of a node whose kubelet no longer reports.
func (o Object) IsSilent() bool {
	return meta.IsStatusConditionPresentAndEqual(o.Conditions(), string(corev1.NodeReady), metav1.ConditionUnknown)
}

// Conditions are those of the object's status.
func (o Object) Conditions() []metav1.Condition {
	type withConditions struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	return As[withConditions](o).Status.Conditions
}

// IsReady is true of a pod, a node or a custom resource that has the condition Ready, and is not being deleted.
func (o Object) IsReady() bool {
	return !o.Terminating() && meta.IsStatusConditionTrue(o.Conditions(), "Ready")
}

// LastEvent is the latest message about the object that contains text. A container's name narrows it to that container.
func (o Object) LastEvent(container, text string) string {
	return o.lastEventThat(func(event *corev1.Event) bool {
		about := container == "" || strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+container+"}")
		return about && strings.Contains(event.Message, text)
	}).Message
}

// LastEventOf is the latest event about the object that has one of the reasons. It is empty if there is none.
func (o Object) LastEventOf(reasons ...string) corev1.Event {
	return o.lastEventThat(func(event *corev1.Event) bool { return slices.Contains(reasons, event.Reason) })
}

func (o Object) lastEventThat(matches func(*corev1.Event) bool) corev1.Event {
	latest := &corev1.Event{}
	for _, event := range o.snapshot.eventsOf(o.GetUID()) {
		if matches(event) && !EventTime(event).Before(EventTime(latest)) {
			latest = event
		}
	}
	return *latest
}

// EventTime is when an event last happened. The scheduler says so in another field than the rest.
func EventTime(event *corev1.Event) time.Time {
	return cmp.Or(event.LastTimestamp.Time, event.EventTime.Time)
}

func (s *Snapshot) eventsOf(uid types.UID) []*corev1.Event {
	if s.events == nil {
		s.events = map[types.UID][]*corev1.Event{}
		for _, o := range s.List(Events, "") {
			event := As[corev1.Event](o)
			s.events[event.InvolvedObject.UID] = append(s.events[event.InvolvedObject.UID], event)
		}
	}
	return s.events[uid]
}
