package school

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
)

const homeVariable = "PODSCHOOL_HOME"

// A Home is where one learner's state lives. What it offers needs neither the
// config nor the progress file, so a lab can be stopped whatever is wrong with them.
type Home struct {
	config, data, state, cache string
	// kindProvider downloads nothing by itself.
	kindProvider, embedded cluster.Provider
	line                   line
	delivered              delivery
}

// OpenHome makes the folders under PODSCHOOL_HOME, or else under the XDG folders.
// The embedded cluster is handed in, since only the main program links it.
func OpenHome(embedded cluster.Provider) (*Home, error) {
	h := &Home{embedded: embedded}
	for dir, base := range map[*string]string{&h.config: xdg.ConfigHome, &h.data: xdg.DataHome, &h.state: xdg.StateHome, &h.cache: xdg.CacheHome} {
		*dir = filepath.Join(base, "podschool")
		if moved := os.Getenv(homeVariable); moved != "" {
			*dir = moved
		}
		var err error
		*dir, err = canonicalDir(*dir)
		if err == nil && dir != &h.config { // A config may well be read-only.
			err = writable(*dir)
		}
		if err != nil {
			return nil, fmt.Errorf("%w; set %s to a folder that you can write to", err, homeVariable)
		}
	}
	h.kindProvider = kind.New(kind.Options{CacheDir: h.cache, NoDownload: true})
	return h, nil
}

// canonicalDir gives a folder one spelling, because a cluster is known by its folder.
func canonicalDir(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

func writable(dir string) error {
	if err := unix.Access(dir, unix.W_OK); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	return nil
}

func (h *Home) progressPath() string { return filepath.Join(h.data, "progress.db") }

func (h *Home) labPath(name string) string { return filepath.Join(h.state, "current-lab", name) }

func (h *Home) clusterDir(provider cluster.Provider) string {
	if slot := h.takenSlot(); slices.Contains(h.slots(provider), slot) {
		return slot
	}
	return h.labPath(provider.Name())
}

func (h *Home) providers() []cluster.Provider { return []cluster.Provider{h.kindProvider, h.embedded} }

// provider returns nil for an unknown name.
func (h *Home) provider(name string) cluster.Provider {
	for _, provider := range h.providers() {
		if provider.Name() == name {
			return provider
		}
	}
	return nil
}

// kubeconfig is a link to the running cluster's, so that a wired shell follows from lab to lab.
func (h *Home) kubeconfig() string { return h.labPath("kubeconfig") }

const (
	lockRetry = 50 * time.Millisecond
	// lockGrace outlasts a command that only looks at whether the lock is held.
	lockGrace = time.Second
)

// labLock is held while a cluster is made or removed. The kernel frees it when a command is killed.
func (h *Home) labLock() *flock.Flock { return flock.New(filepath.Join(h.state, "lab.lock")) }

// acquire takes the lock, or returns busy.
func acquire(ctx context.Context, lock *flock.Flock, busy error) error {
	brief, cancel := context.WithTimeout(ctx, lockGrace)
	defer cancel()
	_, err := lock.TryLockContext(brief, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return busy
	}
	return err
}
