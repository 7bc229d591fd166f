package checkers

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
)

// Resources go by their plural name and group, as kubectl accepts them.
const (
	everything          = "*"
	namespaces          = "namespaces"
	nodes               = "nodes"
	pods                = "pods"
	services            = "services"
	events              = "events"
	configMaps          = "configmaps"
	secrets             = "secrets"
	serviceAccounts     = "serviceaccounts"
	claims              = "persistentvolumeclaims"
	deployments         = "deployments.apps"
	replicaSets         = "replicasets.apps"
	statefulSets        = "statefulsets.apps"
	daemonSets          = "daemonsets.apps"
	jobs                = "jobs.batch"
	budgets             = "poddisruptionbudgets.policy"
	autoscalers         = "horizontalpodautoscalers.autoscaling"
	roles               = "roles.rbac.authorization.k8s.io"
	roleBindings        = "rolebindings.rbac.authorization.k8s.io"
	clusterRoles        = "clusterroles.rbac.authorization.k8s.io"
	clusterRoleBindings = "clusterrolebindings.rbac.authorization.k8s.io"
	stores              = "stores.podschool.test"
	nodeGroups          = "nodegroups.podschool.test"
	staticInstances     = "staticinstances.podschool.test"
)

// A scene is the cluster as one round of grading sees it. It reads each resource at most once.
type scene struct {
	ctx       context.Context
	grader    *Grader
	baseline  Baseline
	trail     trail
	objective string // the id of the one in hand

	runs      *runCache  // nil but in a live grade
	recording *recording // nil but in a drill
	probeErr  error      // why the probe's pod did not start, which is too slow to learn twice

	kinds      map[string]kind
	unanswered map[schema.GroupVersion]error               // API groups whose discovery failed
	apis       map[schema.GroupResource]metav1.APIResource // with subresources; read when first needed

	// These are forgotten when a drill looks again.
	environment func() (*cel.Env, error)
	lists       map[string][]object
	byName      map[listing]map[string]object
	events      map[types.UID][]*corev1.Event
	flux        map[string]bool // by namespace

	// err is the first failure to see or evaluate something. It makes the objective
	// broken, so that an empty answer is never taken for an empty cluster.
	err error
}

type kind struct {
	schema.GroupVersionResource
	name       string // such as Pod
	namespaced bool
}

type object struct {
	*unstructured.Unstructured
	resource string
}

func (o object) String() string { return o.GetKind() + " " + qualified(o.GetNamespace(), o.GetName()) }

func (o object) is(other object) bool { return o.GetUID() == other.GetUID() }

func qualified(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "/" + name
}

func (g *Grader) newScene(ctx context.Context) (*scene, error) {
	s := &scene{ctx: ctx, grader: g, kinds: map[string]kind{}}
	s.forget()
	groups, err := discovery.ServerPreferredResourcesWithContext(ctx, discovery.ToDiscoveryInterfaceWithContext(g.client.Discovery()))
	var partial bool
	s.unanswered, partial = discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		return nil, err
	}
	for _, group := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, groups) {
		version, err := schema.ParseGroupVersion(group.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, resource := range group.APIResources {
			k := kind{version.WithResource(resource.Name), resource.Kind, resource.Namespaced}
			s.kinds[k.GroupResource().String()] = k
		}
	}
	return s, nil
}

func (s *scene) forget() {
	s.environment = sync.OnceValues(func() (*cel.Env, error) { return environment(s) })
	s.lists, s.byName, s.events, s.flux = map[string][]object{}, map[listing]map[string]object{}, nil, map[string]bool{}
}

func (s *scene) served() map[schema.GroupResource]metav1.APIResource {
	if s.apis == nil {
		_, groups, err := discovery.ServerGroupsAndResourcesWithContext(s.ctx, discovery.ToDiscoveryInterfaceWithContext(s.grader.client.Discovery()))
		if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
			s.fail(err)
			return nil
		}
		s.apis = map[schema.GroupResource]metav1.APIResource{}
		for _, group := range groups {
			for _, resource := range group.APIResources {
				s.apis[schema.FromAPIVersionAndKind(group.GroupVersion, "").GroupVersion().WithResource(resource.Name).GroupResource()] = resource
			}
		}
	}
	return s.apis
}

func (s *scene) fail(err error) { s.err = cmp.Or(s.err, err) }

// list returns the objects of a resource in a namespace, or in all of them.
func (s *scene) list(resource, namespace string) (found []object) {
	if resource == everything {
		for _, name := range slices.Sorted(maps.Keys(s.kinds)) {
			if k := s.kinds[name]; k.namespaced && k.Resource != events {
				found = append(found, s.list(name, namespace)...)
			}
		}
		return found
	}
	for _, o := range s.fetch(resource) {
		if namespace == "" || o.GetNamespace() == namespace {
			found = append(found, o)
		}
	}
	return found
}

func (s *scene) fetch(resource string) []object {
	if objects, ok := s.lists[resource]; ok {
		return objects
	}
	k, ok := s.kinds[resource]
	if !ok && isCustom(resource) {
		for version, err := range s.unanswered {
			if version.Group == schema.ParseGroupResource(resource).Group {
				s.fail(fmt.Errorf("listing %s: %w", resource, err))
			}
		}
		return nil // Its definition is the learner's to write, or to delete.
	} else if !ok {
		s.fail(fmt.Errorf("the cluster serves no resource %q; it takes the plural and the group, as in %s", resource, deployments))
		return nil
	}
	list, err := s.grader.dynamic.Resource(k.GroupVersionResource).List(s.ctx, metav1.ListOptions{})
	if err != nil {
		s.fail(fmt.Errorf("listing %s: %w", resource, err))
		return nil
	}
	objects := make([]object, len(list.Items))
	for i := range list.Items {
		objects[i] = object{&list.Items[i], resource}
	}
	s.lists[resource] = objects
	return objects
}

// isCustom goes by the group: each of Kubernetes' own has no dot, or is under k8s.io.
func isCustom(resource string) bool {
	group := schema.ParseGroupResource(resource).Group
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
}

func (s *scene) get(resource, namespace, name string) (object, bool) {
	place := listing{resource, namespace}
	index := s.byName[place]
	if index == nil {
		index = map[string]object{}
		for _, o := range s.list(resource, namespace) {
			index[o.GetName()] = o
		}
		// A failed listing must fail each objective that needs it.
		if s.err == nil {
			s.byName[place] = index
		}
	}
	o, ok := index[name]
	return o, ok
}

// owned lists the objects of a resource that owner controls.
func (s *scene) owned(resource string, owner object) []object {
	return slices.DeleteFunc(s.list(resource, owner.GetNamespace()), func(o object) bool { return !metav1.IsControlledBy(o, owner) })
}

// as converts an object to its Go type.
func as[T any](s *scene, o object) *T {
	typed := new(T)
	s.fail(runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, typed))
	return typed
}
