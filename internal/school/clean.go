package school

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Clean removes the clusters, and all that podschool can make again. With all, it removes what the learner has earned, written and joined too.
// It names each thing that goes, since PODSCHOOL_HOME may be a folder that holds others.
func (h *Home) Clean(ctx context.Context, all bool, say func(string)) error {
	if all {
		if err := h.requireNoServer(); err != nil {
			return err
		}
	}
	if _, err := h.Stop(ctx, say); err != nil {
		return err
	}
	for _, provider := range h.providers() {
		lock, err := h.proverOn(provider).begin(ctx)
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	err := errors.Join(removeFrom(h.state, "proofs", "lab-shell", crashLogsDir, "tui-crashes", setbackFile), removeFrom(h.cache, "labapp-*-*"))
	if err != nil || !all {
		return err
	}
	_ = h.Leave(ctx, true) // There may be no class.
	err = errors.Join(
		removeFrom(h.state, workFolders, sharedWorkFolder, sharedWorkFolder+".txt", consentDir, "welcomed", "lab.lock", "prepared.lock", "interview.lock"),
		removeFrom(h.config, configName),
		removeFrom(h.data, "progress.db", "progress.db-*", "packs", "class", "joined-class"),
	)
	for _, dir := range []string{h.config, h.data, h.state, h.cache} {
		_ = os.Remove(dir) // One that holds anything else stays.
	}
	return err
}

func (h *Home) requireNoServer() error {
	lock := flock.New(filepath.Join(h.ClassDir(), "lock"))
	if free, err := lock.TryLock(); !free && err == nil {
		return mistakef("this home's class server is running; end it first")
	}
	return lock.Close()
}

func removeFrom(dir string, patterns ...string) (err error) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are valid.
		for _, name := range names {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	return err
}
