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

// A Watch keeps a copy of what the picture needs. Each channel holds at most one signal, for one listener.
type Watch struct {
	AnyChange     chan struct{} // of any kind that there was at the start, but for events and leases
	PictureChange chan struct{}

	copies informers.SharedInformerFactory
}

// Start watches until ctx ends.
func Start(ctx context.Context, kubeconfig string) (*Watch, error) {
	client, config, err := blueprint.Connect(kubeconfig)
	if err != nil {
		return nil, err
	}
	names, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	groups, err := discovery.ServerPreferredResourcesWithContext(ctx, discovery.ToDiscoveryInterfaceWithContext(client.Discovery()))
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return nil, err
	}
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "watch"}}, groups))
	if err != nil {
		return nil, err
	}
	w := &Watch{AnyChange: make(chan struct{}, 1), PictureChange: make(chan struct{}, 1), copies: informers.NewSharedInformerFactory(client, 0)}
	others := metadatainformer.NewSharedInformerFactory(names, 0)
	for resource := range resources {
		if err := w.add(resource, others); err != nil {
			return nil, err
		}
	}
	w.copies.Start(ctx.Done())
	others.Start(ctx.Done())
	return w, nil
}

var pictured = []string{"nodes", "namespaces", "pods", "services", "deployments.apps", "replicasets.apps", "statefulsets.apps", "daemonsets.apps"}

func (w *Watch) add(resource schema.GroupVersionResource, others metadatainformer.SharedInformerFactory) error {
	var informer informers.GenericInformer
	var signals []chan struct{}
	var err error
	switch name := resource.GroupResource().String(); {
	case name == "leases.coordination.k8s.io" || name == "events.events.k8s.io":
		return nil // The first never rest, and the second are the core group's again.
	case name == "events":
		informer, err = w.copies.ForResource(resource)
		signals = append(signals, w.PictureChange)
	case slices.Contains(pictured, name):
		informer, err = w.copies.ForResource(resource)
		signals = append(signals, w.PictureChange, w.AnyChange)
	default:
		informer, signals = others.ForResource(resource), append(signals, w.AnyChange)
	}
	if err != nil {
		return err
	}
	signal := func(any) {
		for _, listener := range signals {
			select {
			case listener <- struct{}{}:
			default:
			}
		}
	}
	_, err = informer.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: signal, DeleteFunc: signal, UpdateFunc: func(_, now any) { signal(now) }})
	return err
}
