package labapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	slotFinalizer = Group + "/backup-slot"
	// WatchNamespace is the variable that confines the store's operator to one namespace.
	WatchNamespace = "WATCH_NAMESPACE"
)

type storeObject struct {
	Metadata objectMeta
	Spec     struct {
		Replicas              int
		LogLevel, FinalBackup string
	}
	Status storeStatus
}

type storeStatus struct {
	ObservedGeneration int         `json:"observedGeneration"`
	ReadyReplicas      int         `json:"readyReplicas"`
	Conditions         []condition `json:"conditions"`
}

type statefulSet struct {
	Metadata objectMeta
	Spec     struct {
		Replicas int
		Template struct {
			Spec struct {
				Containers []struct{ Env []variable }
			}
		}
	}
	Status struct{ ObservedGeneration, ReadyReplicas, UpdatedReplicas int }
}

type variable struct{ Name, Value string }

type storeKeeper struct{ *api }

// storeOperator gives each Store a StatefulSet, a Service, and a backup slot in the operator's own namespace. It writes only what differs.
func storeOperator(ctx context.Context, p *proc.Process) error {
	scope, stores := "every namespace", courseAPI+"/stores"
	if only := p.Getenv(WatchNamespace); only != "" {
		scope, stores = "namespace "+only, courseAPI+"/namespaces/"+only+"/stores"
	}
	return operate(ctx, p, "reconciling Stores in "+scope, func(ctx context.Context, a *api) error {
		list, err := fetch[items[storeObject]](ctx, a, stores)
		for _, store := range list.Items {
			if problem := (storeKeeper{a}).reconcile(ctx, store); problem != nil {
				err = errors.Join(err, fmt.Errorf("store %s/%s: %w", store.Metadata.Namespace, store.Metadata.Name, problem))
			}
		}
		return err
	})
}

func (k storeKeeper) reconcile(ctx context.Context, store storeObject) error {
	meta := store.Metadata
	// No owner reference reaches another namespace, which is why the slot needs a finalizer.
	slotName := "slot." + meta.Namespace + "." + meta.Name
	slot := fmt.Sprintf("/api/v1/namespaces/%s/configmaps/%s", k.namespace, slotName)
	held := slices.Contains(meta.Finalizers, slotFinalizer)
	switch {
	case meta.DeletionTimestamp == "" && !held:
		return k.setFinalizers(ctx, store, append(meta.Finalizers, slotFinalizer))
	case meta.DeletionTimestamp == "":
		manifest := configMapManifest(slotName, encode(map[string]string{"store": meta.Namespace + "/" + meta.Name}))
		return errors.Join(k.ensure(ctx, slot, manifest), k.run(ctx, store))
	case !held:
		return nil
	}
	if err := k.backUp(ctx, store); err != nil {
		return fmt.Errorf("the final backup failed: %w", err)
	}
	if err := k.remove(ctx, slot); err != nil {
		return err
	}
	k.log("released the backup slot of %s/%s", meta.Namespace, meta.Name)
	return k.setFinalizers(ctx, store, slices.DeleteFunc(meta.Finalizers, func(f string) bool { return f == slotFinalizer }))
}

// backUp copies the first member's keys to a ConfigMap in the namespace that finalBackup names, if it names one.
func (k storeKeeper) backUp(ctx context.Context, store storeObject) error {
	meta, into := store.Metadata, store.Spec.FinalBackup
	if into == "" {
		return nil
	}
	keys, err := newClient(k.Process, peerTimeout).get(ctx, fmt.Sprintf("%s-0.%[1]s.%s.svc.cluster.local.:8080/keys", meta.Name, meta.Namespace))
	if err != nil {
		return err
	}
	name := "backup." + meta.Namespace + "." + meta.Name
	err = k.apply(ctx, fmt.Sprintf("/api/v1/namespaces/%s/configmaps/%s", into, name), configMapManifest(name, keys))
	if err == nil {
		k.log("wrote the final backup of %s/%s to ConfigMap %s/%s", meta.Namespace, meta.Name, into, name)
	}
	return err
}

func (s storeObject) path() string {
	return fmt.Sprintf("%s/namespaces/%s/stores/%s", courseAPI, s.Metadata.Namespace, s.Metadata.Name)
}

// setFinalizers names the version that it read, so that it cannot drop a finalizer that was added since.
func (k storeKeeper) setFinalizers(ctx context.Context, store storeObject, finalizers []string) error {
	return k.merge(ctx, store.path(), fmt.Sprintf(`{"metadata":{"resourceVersion":%q,"finalizers":%s}}`, store.Metadata.ResourceVersion, encode(finalizers)))
}

func (k storeKeeper) ensure(ctx context.Context, path, manifest string) error {
	_, err := k.call(ctx, http.MethodGet, path, "", "")
	if errors.Is(err, errNotFound) {
		err = k.apply(ctx, path, manifest)
		if err == nil {
			k.log("created %s", path)
		}
	}
	return err
}

// run keeps the members as the Store says, and its status true.
func (k storeKeeper) run(ctx context.Context, store storeObject) error {
	meta, level := store.Metadata, cmp.Or(store.Spec.LogLevel, "info")
	replicas := min(store.Spec.Replicas, maxPeers)
	if err := k.ensure(ctx, fmt.Sprintf("/api/v1/namespaces/%s/services/%s", meta.Namespace, meta.Name), storeServiceManifest(meta)); err != nil {
		return err
	}
	path := fmt.Sprintf("/apis/apps/v1/namespaces/%s/statefulsets/%s", meta.Namespace, meta.Name)
	set, err := fetch[statefulSet](ctx, k.api, path)
	if errors.Is(err, errNotFound) || err == nil && (set.Spec.Replicas != replicas || !set.has(variable{"LOG_LEVEL", level})) {
		err = k.apply(ctx, path, storeSetManifest(meta, replicas, level))
		if err == nil {
			k.log("gave %s/%s %d members, with log level %s", meta.Namespace, meta.Name, replicas, level)
		}
		return err
	} else if err != nil {
		return err
	}
	return k.report(ctx, store, set)
}

func (s statefulSet) has(wanted variable) bool {
	return slices.ContainsFunc(s.Spec.Template.Spec.Containers, func(c struct{ Env []variable }) bool { return slices.Contains(c.Env, wanted) })
}

func (k storeKeeper) report(ctx context.Context, store storeObject, set statefulSet) error {
	wanted, reason := set.Spec.Replicas, "MembersStarting"
	ready := set.Status.ObservedGeneration == set.Metadata.Generation && set.Status.ReadyReplicas == wanted && set.Status.UpdatedReplicas == wanted
	if ready {
		reason = "MembersReady"
	}
	status := encode(storeStatus{store.Metadata.Generation, set.Status.ReadyReplicas,
		readiness(store.Status.Conditions, ready, reason, fmt.Sprintf("%d of %d members are ready", set.Status.ReadyReplicas, wanted))})
	if status == encode(store.Status) {
		return nil
	}
	return k.merge(ctx, store.path()+"/status", `{"status":`+status+`}`)
}
