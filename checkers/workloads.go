package checkers

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/kubectl/pkg/polymorphichelpers"
	deploymentutil "k8s.io/kubectl/pkg/util/deployment"
	"k8s.io/kubectl/pkg/util/podutils"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/internal/tomlfile"
)

var resourceOfOwner = map[string]string{
	"Deployment": deployments, "ReplicaSet": replicaSets, "StatefulSet": statefulSets, "DaemonSet": daemonSets, "Job": jobs,
}

// A workload has the fields that every controller of pods shares.
type workload struct {
	Spec struct {
		Replicas *int32                 `json:"replicas"`
		Selector *metav1.LabelSelector  `json:"selector"`
		Template corev1.PodTemplateSpec `json:"template"`
	} `json:"spec"`
}

// A workloadRef is how lab.toml names a workload: RESOURCE/NAME.
type workloadRef string

var kindOfWorkload = map[string]string{deployments: "Deployment", statefulSets: "StatefulSet", daemonSets: "DaemonSet"}

func (r workloadRef) split() (resource, name string) {
	resource, name, _ = strings.Cut(string(r), "/")
	return resource, name
}

func (r workloadRef) validate(file *tomlfile.File, path string) {
	if resource, name := r.split(); name == "" || kindOfWorkload[resource] == "" {
		file.Reject(path, "must be deployments.apps/NAME, statefulsets.apps/NAME or daemonsets.apps/NAME")
	}
}

// in words it as object.String would.
func (r workloadRef) in(namespace string) string {
	resource, name := r.split()
	return kindOfWorkload[resource] + " " + qualified(namespace, name)
}

func (s *scene) getWorkload(namespace string, r workloadRef) (object, bool) {
	resource, name := r.split()
	return s.get(resource, namespace, name)
}

func (s *scene) missingWorkload(namespace string, r workloadRef, expected string) *finding {
	resource, name := r.split()
	return &finding{expected: expected, observed: "there is no " + r.in(namespace), causes: s.diagnoseAbsence(resource, namespace, name)}
}

func (s *scene) workloads(namespace string) []object {
	return slices.Concat(s.list(deployments, namespace), s.list(statefulSets, namespace), s.list(daemonSets, namespace))
}

func (s *scene) ownerOf(o object) (object, bool) {
	ref := metav1.GetControllerOf(o)
	if ref == nil || resourceOfOwner[ref.Kind] == "" {
		return object{}, false
	}
	owner, ok := s.get(resourceOfOwner[ref.Kind], o.GetNamespace(), ref.Name)
	return owner, ok && owner.GetUID() == ref.UID
}

// workloadOf follows a pod's controllers up. Two steps reach any workload, and end a ring of owners.
func (s *scene) workloadOf(o object) object {
	for range 2 {
		if owner, ok := s.ownerOf(o); ok {
			o = owner
		}
	}
	return o
}

// podsOf includes those that are terminating.
func (s *scene) podsOf(owner object) []object {
	return slices.DeleteFunc(s.list(pods, owner.GetNamespace()), func(pod object) bool {
		return !metav1.IsControlledBy(pod, owner) && s.workloadOf(pod).GetUID() != owner.GetUID()
	})
}

func (s *scene) podsMatching(namespace string, selector labels.Selector) []object {
	return slices.DeleteFunc(s.list(pods, namespace), func(pod object) bool {
		return terminating(pod) || !selector.Matches(labels.Set(pod.GetLabels()))
	})
}

func (s *scene) wantedPods(o object) int {
	if o.resource == daemonSets {
		return int(as[appsv1.DaemonSet](s, o).Status.DesiredNumberScheduled)
	}
	return int(ptr.Deref(as[workload](s, o).Spec.Replicas, 1))
}

// superseded is true of a pod whose Deployment or DaemonSet has moved on to another template.
func (s *scene) superseded(pod object) bool {
	top := s.workloadOf(pod)
	switch set, _ := s.ownerOf(pod); top.resource {
	case deployments:
		return !isCurrent(set, top)
	case daemonSets:
		generation := top.GetAnnotations()[appsv1.DeprecatedTemplateGeneration]
		return pod.GetLabels()["pod-template-generation"] != generation && as[appsv1.DaemonSet](s, top).Status.UpdatedNumberScheduled < int32(s.wantedPods(top)) &&
			as[appsv1.DaemonSet](s, top).Spec.UpdateStrategy.Type == appsv1.RollingUpdateDaemonSetStrategyType
	}
	return false
}

func isCurrent(set, deployment object) bool {
	return observed(deployment) && set.GetAnnotations()[deploymentutil.RevisionAnnotation] == deployment.GetAnnotations()[deploymentutil.RevisionAnnotation]
}

// observed is true once an object's controller has seen its latest spec.
func observed(o object) bool {
	seen, _, _ := unstructured.NestedInt64(o.Object, "status", "observedGeneration") // It is absent at first.
	return seen >= o.GetGeneration()
}

// rolledOut goes by `kubectl rollout status`, and is true of what has no rollouts.
func rolledOut(o object) bool {
	viewer, err := polymorphichelpers.StatusViewerFor(o.GroupVersionKind().GroupKind())
	if err != nil {
		return true
	}
	_, done, _ := viewer.Status(o, 0) // Its errors are a missed deadline, and a strategy of OnDelete. Each sets done rightly.
	return done
}

func terminating(o object) bool { return o.GetDeletionTimestamp() != nil }

func (s *scene) isReady(pod object) bool {
	return !terminating(pod) && podutils.IsPodReady(as[corev1.Pod](s, pod))
}

func (s *scene) countReady(all []object) (ready int) {
	for _, pod := range all {
		if s.isReady(pod) {
			ready++
		}
	}
	return ready
}

func containersOf(pod *corev1.Pod) []corev1.Container {
	return slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
}

// A container is one of a pod's, with its status.
type container struct {
	corev1.Container
	status corev1.ContainerStatus
	init   bool // it must end before the next one starts
}

func reportedContainers(pod *corev1.Pod) (all []container) {
	statuses := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	for i, spec := range containersOf(pod) {
		if at := slices.IndexFunc(statuses, func(status corev1.ContainerStatus) bool { return status.Name == spec.Name }); at >= 0 {
			all = append(all, container{spec, statuses[at], i < len(pod.Spec.InitContainers) && spec.RestartPolicy == nil})
		}
	}
	return all
}

func (c container) waitingFor() corev1.ContainerStateWaiting {
	return ptr.Deref(c.status.State.Waiting, corev1.ContainerStateWaiting{})
}

func (s *scene) conditions(o object) []metav1.Condition {
	type reported struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	return as[reported](s, o).Status.Conditions
}
