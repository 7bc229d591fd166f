package checkers

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

// Resources go by their plural name and group, as kubectl accepts them.
const (
	everything  = "*"
	namespaces  = "namespaces"
	pods        = "pods"
	services    = "services"
	events      = "events"
	deployments = "deployments.apps"
	replicaSets = "replicasets.apps"
)

// A scene is the cluster as one round of grading sees it. It reads each resource at most once.
type scene struct {
	ctx      context.Context
	grader   *Grader
	baseline Baseline
	trail    trail

	kinds      map[string]kind
	unanswered map[schema.GroupVersion]error // API groups whose discovery failed
	lists      map[string][]object
	// err is the first failure to see or evaluate something. It makes the objective
	// broken, so that an empty answer is never taken for an empty cluster.
	err error
}

type kind struct {
	schema.GroupVersionResource
	namespaced bool
}

type object struct {
	*unstructured.Unstructured
	resource string
}

func (o object) String() string { return o.GetKind() + " " + qualified(o.GetNamespace(), o.GetName()) }

func qualified(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "/" + name
}

func (g *Grader) newScene(ctx context.Context) (*scene, error) {
	s := &scene{ctx: ctx, grader: g, kinds: map[string]kind{}, lists: map[string][]object{}}
	groups, err := discovery.ServerPreferredResourcesWithContext(ctx, discovery.ToDiscoveryInterfaceWithContext(g.client.Discovery()))
	var partial bool
	if s.unanswered, partial = discovery.GroupDiscoveryFailedErrorGroups(err); err != nil && !partial {
		return nil, err
	}
	for _, group := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, groups) {
		version, err := schema.ParseGroupVersion(group.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, resource := range group.APIResources {
			k := kind{version.WithResource(resource.Name), resource.Namespaced}
			s.kinds[k.GroupResource().String()] = k
		}
	}
	return s, nil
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
	if !ok {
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

func (s *scene) get(resource, namespace, name string) (object, bool) {
	for _, o := range s.list(resource, namespace) {
		if o.GetName() == name {
			return o, true
		}
	}
	return object{}, false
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
