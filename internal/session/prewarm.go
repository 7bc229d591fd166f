package session

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// A prewarmed cluster cannot change its folder, so it stays in its slot and is handed over as a symbolic link.
// The prewarmer offers the link, and a start claims it with a rename. The prewarmer ends once its offer is gone.

const (
	offerPrefix = "offer-"

	offerInterval = 200 * time.Millisecond // A start waits for this, and an idle prewarmer wakes as often.
	claimInterval = 50 * time.Millisecond
	claimTimeout  = 5 * time.Minute
	healthTimeout = 5 * time.Second
	stopTimeout   = 2 * time.Minute
)

// slots are the folders for a provider's prewarmed clusters. There are two, since the running lab may have one.
func (w *Workspace) slots(provider string) []string {
	slot := filepath.Join(w.home.PrewarmDir(), provider)
	return []string{slot + "-a", slot + "-b"}
}

func (w *Workspace) claimLink() string {
	return w.path("cluster")
}

// claimedSlot is empty if the lab created its own cluster.
func (w *Workspace) claimedSlot() string {
	slot, _ := os.Readlink(w.claimLink())
	return slot
}

func (w *Workspace) releaseSlot() error {
	return os.RemoveAll(w.claimLink())
}

func (w *Workspace) unclaimedSlots(provider string) []string {
	claimed := w.claimedSlot()
	return slices.DeleteFunc(w.slots(provider), func(slot string) bool { return slot == claimed })
}

// emptyUnclaimedSlots needs the caller to hold the prewarm lock.
func (w *Workspace) emptyUnclaimedSlots(ctx context.Context) error {
	var errs []error
	for _, provider := range w.providers.All() {
		for _, slot := range w.unclaimedSlots(provider.Name()) {
			errs = append(errs, w.deleteCluster(ctx, provider, slot))
		}
	}
	return errors.Join(errs...)
}

// An offer is the two names of the link to a prewarmed cluster: one while it is created, and one after that.
type offer struct{ pending, ready string }

// offerFor names an offer after all that decides what its cluster is like.
func (s *Session) offerFor(provider cluster.Provider, lab *labs.Lab) offer {
	needs := lab.Needs()
	description := fmt.Sprintln(provider.Name(), s.providers.Config.NodeImage, needs.Workers, needs.Metrics, needs.Images, needs.Guarded, needs.CRDs)
	sum := sha256.Sum256([]byte(description))
	name := filepath.Join(s.home.PrewarmDir(), fmt.Sprintf("%s%x", offerPrefix, sum[:8]))
	return offer{pending: name + ".coming", ready: name + ".ready"}
}

func (w *Workspace) withdrawOffers() error {
	entries, _ := os.ReadDir(w.home.PrewarmDir()) // Usually there is no such folder.
	var errs []error
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), offerPrefix) {
			errs = append(errs, os.RemoveAll(filepath.Join(w.home.PrewarmDir(), entry.Name())))
		}
	}
	return errors.Join(errs...)
}

// Prewarm creates the cluster that a lab needs, and keeps it until it is claimed or withdrawn, or ctx ends.
func (s *Session) Prewarm(ctx context.Context, lab *labs.Lab, say func(string)) error {
	if len(lab.Pack.Images) > 0 {
		return usererr.Errorf("%s has images of its own, which only a start may download", lab.ID)
	}
	wanted := providers.Request{Pack: lab.Pack, RealNodes: lab.RealNodes, NoDownload: true, SkipConsent: true}
	choice, err := s.providers.Choose(ctx, wanted, say)
	if err != nil {
		return err
	}
	provider := choice.Provider
	lock, err := lockfile.Wait(ctx, s.home.PrewarmLock())
	if err != nil {
		return err
	}
	defer lock.Close()

	// A prewarmer that was killed has left its offer and its cluster.
	if err := s.withdrawOffers(); err != nil {
		return err
	}
	if err := s.emptyUnclaimedSlots(ctx); err != nil {
		return err
	}
	if err := os.MkdirAll(s.home.PrewarmDir(), 0o700); err != nil {
		return err
	}
	spec := lab.Needs()
	spec.Dir = s.unclaimedSlots(provider.Name())[0]
	spec.Progress = say
	offered := s.offerFor(provider, lab)
	if err := os.Symlink(spec.Dir, offered.pending); err != nil {
		return err
	}
	createErr := offered.createAndWait(ctx, provider, spec)
	withdrawErr := s.withdrawOffers()
	var deleteErr error
	if s.claimedSlot() != spec.Dir {
		deleteErr = provider.Delete(context.WithoutCancel(ctx), spec.Dir)
	}
	return errors.Join(createErr, withdrawErr, deleteErr)
}

// createAndWait returns once the offer is gone, ctx has ended, or the cluster has failed to start.
func (o offer) createAndWait(ctx context.Context, provider cluster.Provider, spec cluster.Spec) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer cancel()
		waitWhile(ctx, offerInterval, func() bool { return exists(o.pending) || exists(o.ready) })
	}()
	err := provider.Create(ctx, spec)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	// The rename fails if the offer has just been withdrawn.
	if err := os.Rename(o.pending, o.ready); err == nil {
		spec.Progress("The cluster is prepared")
	}
	<-ctx.Done()
	return nil
}

// claimPrewarmed makes a fitting cluster the lab's, and waits for one that is being created.
// Any trouble only means that there is none.
func (s *Session) claimPrewarmed(ctx context.Context, provider cluster.Provider, lab *labs.Lab, say func(string)) bool {
	offered := s.offerFor(provider, lab)
	pending := func() bool { return exists(offered.pending) && s.prewarmerRuns() }
	if pending() {
		say("Waiting for the cluster that is being prepared")
		waitCtx, cancel := await.Within(ctx, claimTimeout)
		defer cancel()
		waitWhile(waitCtx, claimInterval, pending)
	}
	if !s.prewarmerRuns() {
		return false
	}
	if err := os.Rename(offered.ready, s.claimLink()); err != nil {
		return false
	}
	// The cluster may have died since, or slept with the machine.
	ctx, cancel := await.Within(ctx, healthTimeout)
	defer cancel()
	err := blueprint.Finish(ctx, cluster.Spec{Dir: s.claimedSlot(), Workers: lab.Needs().Workers, Progress: func(string) {}})
	return err == nil
}

// waitWhile returns once condition is false, or ctx ends.
func waitWhile(ctx context.Context, interval time.Duration, condition func() bool) {
	for condition() {
		if err := await.Pause(ctx, interval); err != nil {
			return
		}
	}
}

func (w *Workspace) prewarmerRuns() bool {
	held, _ := lockfile.IsHeld(w.home.PrewarmLock())
	return held
}

// stopPrewarmer returns the prewarm lock, which keeps the next prewarmer away until the caller closes it.
func (w *Workspace) stopPrewarmer(ctx context.Context) (io.Closer, error) {
	ctx, cancel := await.Within(ctx, stopTimeout)
	defer cancel()
	lock := flock.New(w.home.PrewarmLock())
	// A prewarmer that has only just started makes its offer later, so each try withdraws again.
	err := await.Success(ctx, func() error {
		if err := w.withdrawOffers(); err != nil {
			return err
		}
		locked, err := lock.TryLock()
		if err != nil || locked {
			return err
		}
		return errors.New("the process `podschool prepare` does not end; kill it, and try again")
	})
	return lock, err
}
