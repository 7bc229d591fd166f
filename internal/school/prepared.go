package school

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/labs"
)

// A cluster cannot change its folder, so a prepared one stays in its slot, and is handed over as a link:
// its keeper offers the link, and a start takes it by a rename. Whoever removes an offer dismisses the keeper.

const (
	preparedDir = "prepared"
	takenLink   = "cluster" // in the lab's folder

	offerPoll    = 200 * time.Millisecond // A start waits for this, and an idle keeper wakes as often.
	comingLimit  = 5 * time.Minute
	healthLimit  = 5 * time.Second
	dismissLimit = 2 * time.Minute
)

// slots are two, since the running lab may have one.
func (h *Home) slots(provider cluster.Provider) []string {
	slot := filepath.Join(h.state, preparedDir, provider.Name())
	return []string{slot + "-a", slot + "-b"}
}

func (h *Home) takenSlot() string {
	slot, _ := os.Readlink(h.labPath(takenLink)) // A lab may have a cluster of its own making.
	return slot
}

// keeperLock is held by the one keeper, or by a command that wants none.
func (h *Home) keeperLock() *flock.Flock { return flock.New(filepath.Join(h.state, "prepared.lock")) }

// An offer is named after all that decides what its cluster is like.
type offer struct{ coming, ready string }

func (s *School) offerFor(provider cluster.Provider, lab *labs.Lab) offer {
	needs := lab.Needs()
	sum := sha256.Sum256(fmt.Appendln(nil, provider.Name(), s.kind.NodeImage, needs.Workers, needs.Metrics, needs.Images, needs.Guarded))
	name := filepath.Join(s.state, preparedDir, fmt.Sprintf("offer-%x", sum[:8]))
	return offer{name + ".coming", name + ".ready"}
}

func isThere(link string) bool {
	_, err := os.Lstat(link)
	return err == nil
}

func (h *Home) withdrawOffers() error { return removeFrom(h.state, preparedDir+"/offer-*") }

// Keep makes the cluster that a lab needs, and keeps it until it is taken or dismissed, or ctx ends.
func (s *School) Keep(ctx context.Context, lab *labs.Lab, say func(string)) error {
	if len(lab.Pack.Images) > 0 {
		return mistakef("%s has images of its own, which only a start may download", lab.ID)
	}
	chosen, err := s.chooseCluster(ctx, clusterWish{pack: lab.Pack}, say)
	if err != nil {
		return err
	}
	provider := chosen.provider
	lock := s.keeperLock()
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return err
	}
	defer lock.Close()
	spec, offered := lab.Needs(), s.offerFor(provider, lab)
	spec.Dir, spec.Progress = slices.DeleteFunc(s.slots(provider), func(slot string) bool { return slot == s.takenSlot() })[0], say
	// A keeper that was killed has left its offer and its cluster.
	if err := errors.Join(s.withdrawOffers(), s.deleteSpares(ctx), os.MkdirAll(filepath.Dir(spec.Dir), 0o700), os.Symlink(spec.Dir, offered.coming)); err != nil {
		return err
	}
	err = errors.Join(offered.hold(ctx, provider, spec), s.withdrawOffers())
	if s.takenSlot() == spec.Dir {
		return err
	}
	return errors.Join(err, provider.Delete(context.WithoutCancel(ctx), spec.Dir))
}

// hold returns once the offer is gone, ctx has ended, or the cluster has failed to start.
func (o offer) hold(ctx context.Context, provider cluster.Provider, spec cluster.Spec) error {
	ctx, gone := context.WithCancel(ctx)
	defer gone()
	go func() {
		defer gone()
		for (isThere(o.coming) || isThere(o.ready)) && await.Pause(ctx, offerPoll) == nil {
		}
	}()
	if err := provider.Create(ctx, spec); ctx.Err() == nil && err != nil {
		return err
	} else if err == nil && os.Rename(o.coming, o.ready) == nil {
		spec.Progress("The cluster is prepared")
	}
	<-ctx.Done()
	return nil
}

// takePrepared makes a fitting cluster the lab's, and waits for one that is on its way. Any trouble only means that there is none.
func (s *School) takePrepared(ctx context.Context, provider cluster.Provider, lab *labs.Lab, say func(string)) bool {
	offered := s.offerFor(provider, lab)
	if isThere(offered.coming) && s.isKept() {
		say("Waiting for the cluster that is being prepared")
	}
	patience, cancel := await.Within(ctx, comingLimit)
	defer cancel()
	for isThere(offered.coming) && s.isKept() && await.Pause(patience, lockRetry) == nil {
	}
	if !s.isKept() || os.Rename(offered.ready, s.labPath(takenLink)) != nil {
		return false
	}
	// It may have died since, or slept with the machine.
	ctx, cancel = await.Within(ctx, healthLimit)
	defer cancel()
	return blueprint.Finish(ctx, cluster.Spec{Dir: s.takenSlot(), Workers: lab.Needs().Workers, Progress: func(string) {}}) == nil
}

func (h *Home) isKept() bool {
	lock := h.keeperLock()
	defer lock.Close()
	free, err := lock.TryRLock()
	return !free && err == nil
}

// dismissKeeper returns a lock, which keeps the next one away until the caller closes it.
func (h *Home) dismissKeeper(ctx context.Context) (*flock.Flock, error) {
	ctx, cancel := await.Within(ctx, dismissLimit)
	defer cancel()
	lock := h.keeperLock()
	return lock, await.Success(ctx, func() error {
		if err := h.withdrawOffers(); err != nil {
			return err
		} else if free, err := lock.TryLock(); !free {
			return cmp.Or(err, errors.New("the process `podschool prepare` does not end; kill it, and try again"))
		}
		return nil
	})
}

// deleteSpares empties each slot that is not the lab's. The caller holds the keeper's lock.
func (h *Home) deleteSpares(ctx context.Context) (err error) {
	for _, provider := range h.providers() {
		for _, slot := range h.slots(provider) {
			if slot != h.takenSlot() {
				err = errors.Join(err, h.deleteCluster(ctx, provider, slot))
			}
		}
	}
	return err
}

// made is a provider whose cluster is there already.
type made struct{ cluster.Provider }

func (made) Create(context.Context, cluster.Spec) error { return nil }
