// Package live watches a lab's cluster, and draws from it only what kubectl could show.
package live

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/podschool/podschool/internal/blueprint"
)

// picturedResources are those that a Picture shows, apart from events.
var picturedResources = []string{
	"nodes", "namespaces", "pods", "services",
	"deployments.apps", "replicasets.apps", "statefulsets.apps", "daemonsets.apps",
}

// A Watch caches what the picture needs, and signals changes. Each channel holds at most one signal, for one listener.
type Watch struct {
	// AnyChange covers every resource that existed at the start, except events and leases.
	AnyChange     chan struct{}
	PictureChange chan struct{}

	cache         informers.SharedInformerFactory
	metadataCache metadatainformer.SharedInformerFactory // for the resources that are not in the picture
}

// Start watches until ctx ends.
func Start(ctx context.Context, kubeconfig string) (*Watch, error) {
	client, config, err := blueprint.Connect(kubeconfig)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	resources, err := watchableResources(ctx, client.Discovery())
	if err != nil {
		return nil, err
	}
	w := &Watch{
		AnyChange:     make(chan struct{}, 1),
		PictureChange: make(chan struct{}, 1),
		cache:         informers.NewSharedInformerFactory(client, 0),
		metadataCache: metadatainformer.NewSharedInformerFactory(metadataClient, 0),
	}
	for resource := range resources {
		if err := w.add(resource); err != nil {
			return nil, err
		}
	}
	w.cache.Start(ctx.Done())
	w.metadataCache.Start(ctx.Done())
	return w, nil
}

// watchableResources leaves out the API groups that do not answer.
func watchableResources(ctx context.Context, client discovery.DiscoveryInterface) (map[schema.GroupVersionResource]struct{}, error) {
	groups, err := discovery.ServerPreferredResourcesWithContext(ctx, discovery.ToDiscoveryInterfaceWithContext(client))
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return nil, err
	}
	watchable := discovery.SupportsAllVerbs{Verbs: []string{"list", "watch"}}
	return discovery.GroupVersionResources(discovery.FilteredBy(watchable, groups))
}

func (w *Watch) add(resource schema.GroupVersionResource) error {
	name := resource.GroupResource().String()
	switch {
	case name == "leases.coordination.k8s.io":
		return nil // They change all the time.
	case name == "events.events.k8s.io":
		return nil // They are the core group's events again.
	case name == "events":
		return w.addCached(resource, w.PictureChange)
	case slices.Contains(picturedResources, name):
		return w.addCached(resource, w.PictureChange, w.AnyChange)
	default:
		return signalChanges(w.metadataCache.ForResource(resource), w.AnyChange)
	}
}

func (w *Watch) addCached(resource schema.GroupVersionResource, channels ...chan struct{}) error {
	informer, err := w.cache.ForResource(resource)
	if err != nil {
		return err
	}
	return signalChanges(informer, channels...)
}

func signalChanges(informer informers.GenericInformer, channels ...chan struct{}) error {
	signal := func() {
		for _, channel := range channels {
			select {
			case channel <- struct{}{}:
			default: // A signal is waiting already.
			}
		}
	}
	_, err := informer.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { signal() },
		UpdateFunc: func(_, _ any) { signal() },
		DeleteFunc: func(any) { signal() },
	})
	return err
}
