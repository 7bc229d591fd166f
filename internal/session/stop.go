package session

import (
	"context"
	"errors"
	"os"

	"github.com/podschool/podschool/internal/lockfile"
)

// Stop removes the lab, in whatever state it is, and reports whether there was one. Its work folder stays.
func (w *Workspace) Stop(ctx context.Context, say func(step string)) (bool, error) {
	lock, err := lockfile.Acquire(ctx, w.home.LabLock(), errBusy)
	if errors.Is(err, errBusy) {
		say("Waiting for another podschool command to end")
		lock, err = lockfile.Wait(ctx, w.home.LabLock())
	}
	if err != nil {
		return false, err
	}
	defer lock.Close()
	_, err = w.readRecord()
	found := !errors.Is(err, ErrNoLab)
	w.emitStopped(ctx)
	return found, w.removeLab(context.WithoutCancel(ctx))
}

func (w *Workspace) emitStopped(ctx context.Context) {
	r, err := w.readRecord()
	if err != nil {
		return
	}
	_ = w.Events.Stopped.emit(ctx, Stopped{r.run()}) // Nothing may keep a lab from being stopped.
}

func (w *Workspace) removeLab(ctx context.Context) error {
	err := w.deleteAllClusters(ctx)
	if err == nil {
		_ = os.Remove(w.home.PrewarmDir()) // The next prewarmer may be in it already.
		return os.RemoveAll(w.home.LabDir())
	}
	// What stays may be an earlier lab's kind cluster, on an engine that has stopped. This lab is over all the same.
	r, recordErr := w.readRecord()
	if recordErr == nil && !exists(w.clusterDir(r.Cluster)) && !exists(w.claimedSlot()) {
		return errors.Join(err, os.Remove(w.RecordFile()))
	}
	return err
}
