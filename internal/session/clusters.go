package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/kubectl"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// provider returns nil if the record names an unknown one.
func (w *Workspace) provider(r record) cluster.Provider {
	return w.providers.ByName(r.Cluster)
}

// clusterDir is the folder of the lab's cluster: the slot that it claimed, or else a folder of its own.
func (w *Workspace) clusterDir(provider string) string {
	slot := w.claimedSlot()
	if slices.Contains(w.slots(provider), slot) {
		return slot
	}
	return w.path(provider)
}

// kubeconfigLink points at the running cluster's kubeconfig, so that an open shell follows from lab to lab.
func (w *Workspace) kubeconfigLink() string {
	if w.sandbox != "" {
		return w.sandbox.Kubeconfig()
	}
	return w.path("kubeconfig")
}

// linkKubeconfig points kubeconfigLink at a lab's cluster.
func (w *Workspace) linkKubeconfig(r record) error {
	kubeconfig := cluster.Kubeconfig(w.clusterDir(r.Cluster))
	if w.sandbox != "" {
		return w.sandbox.Share(kubeconfig)
	}
	if err := os.RemoveAll(kubectl.CacheDir(w.kubeconfigLink())); err != nil {
		return err
	}
	return renameio.Symlink(kubeconfig, w.kubeconfigLink())
}

// Kubeconfig is the path of the learner's kubeconfig for the running lab.
func (w *Workspace) Kubeconfig() (string, error) {
	r, err := w.readRecord()
	if err != nil {
		return "", err
	}
	if !r.Ready {
		return "", w.requireRunning(context.Background(), r)
	}
	return w.kubeconfigLink(), nil
}

// deleteAllClusters asks every provider, so that it does not depend on the record.
func (w *Workspace) deleteAllClusters(ctx context.Context) error {
	lock, err := w.stopPrewarmer(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	releaseErr := w.releaseSlot()
	deleteErr := w.deleteClustersExcept(ctx, "")
	return errors.Join(releaseErr, deleteErr)
}

// deleteClustersExcept spares the cluster in one folder, and any in the claimed slot. The caller holds the prewarm lock.
func (w *Workspace) deleteClustersExcept(ctx context.Context, keep string) error {
	var errs []error
	for _, provider := range w.providers.All() {
		dir := w.path(provider.Name())
		if dir != keep {
			errs = append(errs, w.deleteCluster(ctx, provider, dir))
		}
	}
	errs = append(errs, w.emptyUnclaimedSlots(ctx))
	return errors.Join(errs...)
}

func (w *Workspace) deleteCluster(ctx context.Context, provider cluster.Provider, dir string) error {
	if crash := findCrash(provider, dir); crash != nil {
		w.saveCrashLogs(crash)
	}
	if err := provider.Delete(ctx, dir); err != nil {
		return fmt.Errorf("the %s cluster cannot be removed: %w; put that right, then run `podschool stop`", provider.Name(), err)
	}
	return nil
}

// SetNodePower turns a worker of the running lab on or off.
func (s *Session) SetNodePower(ctx context.Context, node string, on bool) error {
	active, err := s.currentLab()
	if err != nil {
		return err
	}
	if err := active.lab.RequireWorker(node); err != nil {
		return usererr.Wrap(err)
	}
	if err := cmp.Or(s.requireRunning(ctx, active.record), s.requireTimeLeft(active.record)); err != nil {
		return err
	}
	return labs.SwitchNode(ctx, s.provider(active.record), s.clusterDir(active.Cluster), node, on)
}

// Node returns a node of the running lab, for a shell on it.
func (s *Session) Node(ctx context.Context, name string) (cluster.Node, error) {
	active, err := s.currentLab()
	if err != nil {
		return cluster.Node{}, err
	}
	node, err := active.lab.Node(s.provider(active.record), s.clusterDir(active.Cluster), name)
	if err != nil {
		return node, usererr.Wrap(err)
	}
	return node, cmp.Or(s.requireRunning(ctx, active.record), s.requireTimeLeft(active.record))
}

// exists is true of a symbolic link, wherever it points.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
