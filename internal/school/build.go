package school

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/kubectl"
	"github.com/podschool/podschool/labs"
)

// build sets a lab up on a fresh cluster, and hands it to the learner. Where auto picked kind and that fails, it uses the embedded cluster.
func (s *School) build(ctx context.Context, lab *labs.Lab, r record, chosen choice, say func(string)) error {
	r.Files = workFolder(lab)
	r.Kept = nil
	r, err := s.setUp(ctx, lab, r, chosen, say)
	if err != nil && chosen.mayFallBack && ctx.Err() == nil {
		if !errors.Is(err, labs.ErrFaulty) {
			_ = s.noteSetback(failedBringUp, err)
		}
		chosen = s.fallBack(err, say)
		r, err = s.setUp(ctx, lab, r, chosen, say)
	}
	if err != nil {
		return s.blame(ctx, lab, chosen.provider, err)
	}
	if chosen.provider.Name() == s.kindProvider.Name() {
		s.forgetSetback()
	}
	return s.handOver(ctx, lab, r)
}

// setUp replaces whatever cluster the home has, and returns the record with the new one's baseline.
func (s *School) setUp(ctx context.Context, lab *labs.Lab, r record, chosen choice, say func(string)) (record, error) {
	provider := chosen.provider
	r.Cluster = provider.Name()
	r.Reason = chosen.reason
	r.Ready = false
	if err := s.writeRecord(r); err != nil {
		return r, err
	}
	s.removeOtherSavedLabs(r)
	taken := s.takePrepared(ctx, provider, lab, say)
	lock, err := s.dismissKeeper(ctx)
	if err != nil {
		return r, err
	}
	defer lock.Close()
	// Other clusters are in nobody's way, and may be on an engine that has stopped. Stop reports any that stays.
	deleteOthers := func() {
		_ = s.deleteOwn(ctx)
		_ = s.deleteSpares(ctx)
	}
	if taken {
		say("Using the cluster that was prepared")
		provider = made{provider}
		var clearing sync.WaitGroup
		defer clearing.Wait()
		clearing.Go(deleteOthers)
	} else {
		if err := os.RemoveAll(s.labPath(takenLink)); err != nil {
			return r, err
		}
		if err := s.deleteCluster(ctx, provider, s.clusterDir(provider)); err != nil {
			return r, err
		}
		deleteOthers()
	}
	r.Baseline, err = lab.SetUp(ctx, provider, s.clusterDir(provider), r.Variant, say)
	return r, err
}

// blame words a failed set-up. A step that fails on a sound cluster is the mistake of the lab's author, and not the machine's.
func (s *School) blame(ctx context.Context, lab *labs.Lab, provider cluster.Provider, cause error) error {
	err := fmt.Errorf("%s was not set up: %w", lab.ID, cause)
	if crash := s.crashOf(provider, s.clusterDir(provider)); crash != nil {
		return fmt.Errorf("%w\nThe cluster crashed, and its logs are in %s", err, crash.Logs)
	}
	notOurs := lab.Pack.Name != "" || filepath.IsAbs(lab.Key())
	if !notOurs || !errors.Is(cause, labs.ErrFaulty) || ctx.Err() != nil {
		return err
	}
	if exists, _ := provider.Exists(ctx, s.clusterDir(provider)); !exists { // An engine that does not answer is at fault too.
		return err
	}
	return mistakef("%w\nThat is a mistake in the lab, for its author to fix; `podschool verify` finds such mistakes", err)
}

// handOver gives the learner the lab's files and its kubeconfig, and marks it ready.
func (s *School) handOver(ctx context.Context, lab *labs.Lab, r record) (err error) {
	r.Kept, err = handOut(lab, s.workDirOf(r))
	if err != nil {
		return err
	}
	if r.Attempt == 0 && lab.Graded() {
		r.Attempt, err = s.progress.Begin(ctx, r.Lab, r.Variant, r.Cluster)
		if err != nil {
			return err
		}
	}
	if err := os.RemoveAll(kubectl.CacheDir(s.kubeconfig())); err != nil {
		return err
	}
	dir := s.clusterDir(s.provider(r.Cluster))
	if err := renameio.Symlink(cluster.Kubeconfig(dir), s.kubeconfig()); err != nil {
		return err
	}
	r.Ready = true
	if err := s.writeRecord(r); err != nil {
		return err
	}
	s.tellStart(ctx, r, lab)
	return nil
}
