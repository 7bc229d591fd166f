package school

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/labs"
)

var errBusy = mistakef("another podschool command is starting or stopping a lab; wait for it to end")

// A Request says which lab to start, and how.
type Request struct {
	Lab     *labs.Lab
	Cluster string // empty for the configured one
	// With neither Variant nor Seed, it is the class's, or else one that the learner has tried least.
	Variant  string
	Seed     *uint64
	Discard  bool   // the work in a running lab; otherwise that is an Occupied error
	Incident string // of an interview, which gets no help
	// Ask puts a yes-or-no question to the learner. If it is nil, kind's node
	// image is downloaded unasked, and a class's pack is not let onto kind.
	Ask func(question string) bool
}

// Start returns once the lab's fault shows. After an error or a cancellation no cluster of it is left.
func (s *School) Start(ctx context.Context, request Request, say func(step string)) error {
	variant, err := s.pickVariant(ctx, request)
	if err != nil {
		return err
	}
	if _, err := clusterChoice(request.Cluster, auto); err != nil {
		return Mistake{err}
	}
	lock := s.labLock()
	if err := acquire(ctx, lock, errBusy); err != nil {
		return err
	}
	defer lock.Close()
	if !request.Discard {
		if err := s.refuseOverWork(ctx); err != nil {
			return err
		}
	}
	lab := request.Lab
	chosen, err := s.chooseClusterAsking(ctx, request.Cluster, lab.Pack, request.Ask, say)
	if err != nil {
		return err
	}
	r := record{Lab: lab.Key(), Variant: variant, Workers: len(lab.Workers()), Incident: request.Incident}
	r.Saved, err = s.saveLab(lab)
	if err != nil {
		return err
	}
	replaced, _ := s.readRecord() // There may be none.
	s.tellEnd(ctx, replaced)
	err = s.build(ctx, lab, r, chosen, say)
	if err != nil {
		return errors.Join(err, s.clear(context.WithoutCancel(ctx)))
	}
	return nil
}

func (s *School) refuseOverWork(ctx context.Context) error {
	r, err := s.readRecord()
	if errors.Is(err, ErrNoLab) || err == nil && !r.Ready {
		return nil
	} else if err != nil {
		return err
	}
	// An engine that does not answer may still hold the work.
	if state, _ := s.stateOf(ctx, r); state == Running {
		return Mistake{Occupied{r.Lab}}
	}
	return nil
}

func (s *School) pickVariant(ctx context.Context, request Request) (string, error) {
	names := request.Lab.Variants()
	if request.Variant != "" {
		return find("variant", request.Variant, names, func(name string) string { return name })
	}
	if request.Seed != nil {
		return names[*request.Seed%uint64(len(names))], nil
	}
	if assigned := s.classVariant(ctx, request.Lab); assigned != "" {
		return assigned, nil
	}
	attempts, err := s.progress.Attempts(ctx)
	tries := map[string]int{}
	for _, attempt := range attempts {
		if attempt.Lab == request.Lab.Key() {
			tries[attempt.Variant]++
		}
	}
	rand.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return slices.MinFunc(names, func(a, b string) int { return cmp.Compare(tries[a], tries[b]) }), err
}

// Reset sets the same variant up on a fresh cluster. If that fails, it can be tried again.
func (s *School) Reset(ctx context.Context, say func(step string)) error {
	lock := s.labLock()
	if err := acquire(ctx, lock, errBusy); err != nil {
		return err
	}
	defer lock.Close()
	r, lab, err := s.current()
	if err != nil {
		return err
	}
	if r.Incident != "" && s.requireRunning(ctx, r) == nil {
		return errSealed
	}
	wish := clusterWish{name: r.Cluster, pack: lab.Pack, mayDownload: always}
	if r.Cluster == s.kindProvider.Name() && r.Reason != "" && lab.Pack.Name == "" {
		// The choice was auto's, and kind may be gone since, as when the engine did not start after a reboot.
		wish = clusterWish{name: auto}
	}
	chosen, err := s.chooseCluster(ctx, wish, say)
	if err != nil {
		return err
	}
	chosen.reason = cmp.Or(chosen.reason, r.Reason)
	err = s.build(ctx, lab, r, chosen, say)
	if err != nil {
		return errors.Join(err, s.deleteClusters(context.WithoutCancel(ctx)))
	}
	return nil
}

// Stop removes the lab, in whatever state it is, and reports whether there was one. Its work folder stays.
func (h *Home) Stop(ctx context.Context, say func(step string)) (bool, error) {
	lock := h.labLock()
	err := acquire(ctx, lock, errBusy)
	if errors.Is(err, errBusy) {
		say("Waiting for another podschool command to end")
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if err != nil {
		return false, err
	}
	defer lock.Close()
	r, err := h.readRecord()
	h.tellEnd(ctx, r)
	return !errors.Is(err, ErrNoLab), h.clear(context.WithoutCancel(ctx))
}

func (h *Home) clear(ctx context.Context) error {
	err := h.deleteClusters(ctx)
	if err != nil {
		// What stays may be an earlier lab's kind cluster, on an engine that has stopped. This lab is over all the same.
		r, recordErr := h.readRecord()
		if recordErr == nil && !isThere(h.clusterDir(h.provider(r.Cluster))) && !isThere(h.takenSlot()) {
			return errors.Join(err, os.Remove(h.labPath(recordName)))
		}
		return err
	}
	_ = os.Remove(filepath.Join(h.state, preparedDir)) // The next keeper may be in it already.
	return os.RemoveAll(h.labPath(""))
}

// deleteClusters asks every provider, so that it does not depend on the record.
func (h *Home) deleteClusters(ctx context.Context) error {
	lock, err := h.dismissKeeper(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	return errors.Join(os.RemoveAll(h.labPath(takenLink)), h.deleteOwn(ctx), h.deleteSpares(ctx))
}

// deleteOwn removes a cluster that was not prepared, but made in the lab's folder.
func (h *Home) deleteOwn(ctx context.Context) (err error) {
	for _, provider := range h.providers() {
		err = errors.Join(err, h.deleteCluster(ctx, provider, h.labPath(provider.Name())))
	}
	return err
}

func (h *Home) deleteCluster(ctx context.Context, provider cluster.Provider, dir string) error {
	h.crashOf(provider, dir) // That saves the logs of one that crashed.
	if err := provider.Delete(ctx, dir); err != nil {
		return fmt.Errorf("the %s cluster cannot be removed: %w; put that right, then run `podschool stop`", provider.Name(), err)
	}
	return nil
}
