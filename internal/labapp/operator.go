package labapp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	storesAPI     = "/apis/podschool.test/v1"
	slotFinalizer = "podschool.test/backup-slot"
)

// A storeObject is a Store, with the fields that a StatefulSet shares.
type storeObject struct {
	Metadata struct {
		Name, Namespace, UID, ResourceVersion, DeletionTimestamp string
		Generation                                               int
		Finalizers                                               []string
	}
	Spec   struct{ Replicas int }
	Status struct{ ObservedGeneration, ReadyReplicas int }
}

type operator struct{ *api }

// storeOperator gives each Store a StatefulSet, a Service, and a backup slot in the operator's own namespace.
// It looks at all of them every second, and writes only what differs.
func storeOperator(ctx context.Context, p *proc.Process) error {
	connection, err := newAPI(p)
	if err != nil {
		return err
	}
	o, stop, reported := operator{connection}, p.Terminated(ctx), ""
	fmt.Fprintln(p.Stdout, "reconciling Stores in every namespace")
	for running := true; running; running = wait(stop, time.Second) {
		list, err := fetch[struct{ Items []storeObject }](stop, o.api, storesAPI+"/stores")
		for _, store := range list.Items {
			if problem := o.reconcile(stop, store); problem != nil {
				err = errors.Join(err, fmt.Errorf("store %s/%s: %w", store.Metadata.Namespace, store.Metadata.Name, problem))
			}
		}
		if err != nil && err.Error() != reported {
			fmt.Fprintln(p.Stderr, "error:", err)
		}
		reported = fmt.Sprint(err)
	}
	return nil
}

func (o operator) reconcile(ctx context.Context, store storeObject) error {
	meta := store.Metadata
	// No owner reference reaches another namespace, which is why the slot needs a finalizer.
	slotName := "slot." + meta.Namespace + "." + meta.Name
	slot := fmt.Sprintf("/api/v1/namespaces/%s/configmaps/%s", o.namespace, slotName)
	held := slices.Contains(meta.Finalizers, slotFinalizer)
	switch {
	case meta.DeletionTimestamp == "" && !held:
		return o.setFinalizers(ctx, store, append(meta.Finalizers, slotFinalizer))
	case meta.DeletionTimestamp == "":
		manifest := fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {store: %s/%s}}", slotName, meta.Namespace, meta.Name)
		return errors.Join(o.ensure(ctx, slot, manifest), o.run(ctx, store))
	case !held:
		return nil
	}
	if _, err := o.call(ctx, http.MethodDelete, slot, "", ""); err != nil && !errors.Is(err, errNotFound) {
		return err
	}
	fmt.Fprintf(o.Stdout, "released the backup slot of %s/%s\n", meta.Namespace, meta.Name)
	return o.setFinalizers(ctx, store, slices.DeleteFunc(meta.Finalizers, func(f string) bool { return f == slotFinalizer }))
}

func (s storeObject) path() string {
	return fmt.Sprintf("%s/namespaces/%s/stores/%s", storesAPI, s.Metadata.Namespace, s.Metadata.Name)
}

// setFinalizers names the version that it read, so that it cannot drop a finalizer that was added since.
func (o operator) setFinalizers(ctx context.Context, store storeObject, finalizers []string) error {
	list, _ := json.Marshal(finalizers) // Strings always encode.
	return o.merge(ctx, store.path(), fmt.Sprintf(`{"metadata":{"resourceVersion":%q,"finalizers":%s}}`, store.Metadata.ResourceVersion, list))
}

func (o operator) merge(ctx context.Context, path, patch string) error {
	_, err := o.call(ctx, http.MethodPatch, path, "application/merge-patch+json", patch)
	return err
}

func (o operator) ensure(ctx context.Context, path, manifest string) error {
	_, err := o.call(ctx, http.MethodGet, path, "", "")
	if errors.Is(err, errNotFound) {
		fmt.Fprintln(o.Stdout, "creating", path)
		return o.apply(ctx, path, manifest)
	}
	return err
}

const (
	ownedByStore = `metadata: {name: "$name", ownerReferences: [{apiVersion: podschool.test/v1, kind: Store, name: "$name", uid: "$uid", controller: true}]}`
	storeService = `{apiVersion: v1, kind: Service, ` + ownedByStore + `, spec: {
		clusterIP: None, publishNotReadyAddresses: true, selector: {podschool.test/store: "$name"}, ports: [{port: 8080}]}}`
	storeSet = `{apiVersion: apps/v1, kind: StatefulSet, ` + ownedByStore + `, spec: {
		replicas: $replicas, serviceName: "$name", podManagementPolicy: Parallel, selector: {matchLabels: {podschool.test/store: "$name"}},
		template: {metadata: {labels: {podschool.test/store: "$name"}}, spec: {containers: [{
			name: store, image: "` + storeImage + `", env: [{name: PEERS, value: "$peers"}, {name: DRAIN, value: 1s}],
			readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 2, timeoutSeconds: 5}}]}}}}`
)

// run keeps the members running, and the Store's status true.
func (o operator) run(ctx context.Context, store storeObject) error {
	meta := store.Metadata
	var peers []string
	for i := range min(store.Spec.Replicas, maxPeers) {
		peers = append(peers, fmt.Sprintf("%s-%d.%[1]s", meta.Name, i))
	}
	fill := strings.NewReplacer("$name", meta.Name, "$uid", meta.UID, "$replicas", fmt.Sprint(len(peers)), "$peers", strings.Join(peers, ",")).Replace
	if err := o.ensure(ctx, fmt.Sprintf("/api/v1/namespaces/%s/services/%s", meta.Namespace, meta.Name), fill(storeService)); err != nil {
		return err
	}
	path := fmt.Sprintf("/apis/apps/v1/namespaces/%s/statefulsets/%s", meta.Namespace, meta.Name)
	set, err := fetch[storeObject](ctx, o.api, path)
	if errors.Is(err, errNotFound) || err == nil && set.Spec.Replicas != len(peers) {
		fmt.Fprintf(o.Stdout, "giving %s/%s %d members\n", meta.Namespace, meta.Name, len(peers))
		return o.apply(ctx, path, fill(storeSet))
	}
	if err != nil || store.Status.ObservedGeneration == meta.Generation && store.Status.ReadyReplicas == set.Status.ReadyReplicas {
		return err
	}
	return o.merge(ctx, store.path()+"/status", fmt.Sprintf(`{"status":{"observedGeneration":%d,"readyReplicas":%d}}`, meta.Generation, set.Status.ReadyReplicas))
}
