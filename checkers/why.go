package checkers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/suggest"
)

// ErrNotFound marks a question about something that the cluster does not have.
var ErrNotFound = errors.New("nothing to diagnose")

// Why diagnoses a target, which is KIND/NAME as kubectl takes it. With no target, it
// diagnoses all of a namespace or, with none of those either, all of the cluster.
func (g *Grader) Why(ctx context.Context, baseline Baseline, target, namespace string) ([]Cause, error) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	s, err := g.survey(ctx, baseline)
	if err != nil {
		return nil, err
	}
	causes := s.diagnoseDNS()
	if target == "" {
		causes = append(causes, s.diagnoseAll(namespace)...)
	} else if o, ok := s.find(target, namespace); ok && o.resource == namespaces {
		causes = append(causes, s.diagnoseAll(o.GetName())...)
	} else if ok {
		causes = append(causes, s.diagnose(o)...)
	}
	return append([]Cause{}, fold(causes)...), s.err
}

func (s *scene) find(target, namespace string) (object, bool) {
	kindName, name, _ := strings.Cut(target, "/")
	if name == "" {
		s.fail(fmt.Errorf("%w: write KIND/NAME, such as deployment/web", ErrNotFound))
		return object{}, false
	}
	discovery := memory.NewMemCacheClient(s.grader.client.Discovery())
	mapper := restmapper.NewShortcutExpander(restmapper.NewDeferredDiscoveryRESTMapper(discovery), discovery, nil)
	mapped, err := mapper.ResourceFor(schema.ParseGroupResource(strings.ToLower(kindName)).WithVersion(""))
	resource := mapped.GroupResource().String()
	k, listed := s.kinds[resource]
	if err != nil || !listed {
		s.fail(fmt.Errorf("%w: the cluster stores no kind %.80q; `kubectl api-resources` lists them", ErrNotFound, kindName))
		return object{}, false
	}
	if !k.namespaced {
		namespace = ""
	} else if namespace == "" {
		current, _ := s.grader.learnersNamespace() // A spoiled kubeconfig is no reason to refuse.
		namespace = cmp.Or(current, "default")
	}
	o, ok := s.get(resource, namespace, name)
	if !ok {
		s.fail(fmt.Errorf("%w: %s", ErrNotFound, s.absence(resource, namespace, name)))
	}
	return o, ok
}

func (s *scene) diagnoseAll(namespace string) (causes []Cause) {
	var names []string
	for _, o := range s.list(namespaces, "") {
		names = append(names, o.GetName())
		if namespace == "" || o.GetName() == namespace {
			causes = append(causes, s.diagnose(o)...)
		}
	}
	// Roots come before what they hold up.
	others := slices.DeleteFunc(s.list(everything, namespace), func(o object) bool { return kindOfWorkload[o.resource] != "" })
	all := slices.Concat(s.workloads(namespace), others)
	if namespace == "" {
		all = slices.Concat(s.list(nodeGroups, ""), all, s.list(clusterRoleBindings, ""))
	} else if len(all) == 0 && !slices.Contains(names, namespace) {
		s.fail(fmt.Errorf("%w: %w", ErrNotFound, suggest.Unknown("namespace", namespace, names)))
	}
	for _, o := range all {
		// An owner speaks for its pods, and a pod for its claims.
		if _, owned := s.ownerOf(o); owned {
			causes = append(causes, heldByFinalizer(o)...)
		} else {
			causes = append(causes, s.diagnose(o)...)
		}
	}
	return slices.DeleteFunc(causes, func(c Cause) bool { return mechanisms[c.ID].remark })
}
