package session

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// build sets a lab up on a fresh cluster, and hands it to the learner.
// Where auto picked kind and that fails, it uses the embedded cluster.
func (s *Session) build(ctx context.Context, active activeLab, choice providers.Choice, say func(string)) error {
	active.Files = workDirName(active.lab)
	active.Kept = nil
	err := s.setUp(ctx, &active, choice, say)
	if err != nil && choice.MayFallBack && ctx.Err() == nil {
		if !errors.Is(err, labs.ErrFaulty) {
			s.providers.RecordKindFailure(err)
		}
		choice = s.providers.FallBack(err, say)
		err = s.setUp(ctx, &active, choice, say)
	}
	if err != nil {
		return s.explainFailedSetUp(ctx, active, err)
	}
	if active.Cluster == home.Kind {
		s.providers.ForgetKindFailure()
	}
	return s.handOver(ctx, active)
}

// setUp replaces whatever cluster the home has, and puts the new one's name and baseline in the record.
func (s *Session) setUp(ctx context.Context, active *activeLab, choice providers.Choice, say func(string)) error {
	provider := choice.Provider
	active.Cluster = provider.Name()
	active.Reason = choice.Reason
	active.Ready = false
	active.Reboots = 0
	if err := s.writeRecord(active.record); err != nil {
		return err
	}
	s.removeOtherSavedLabs(active.record)
	prewarmed := s.claimPrewarmed(ctx, provider, active.lab, say)
	lock, err := s.stopPrewarmer(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()

	// Other clusters are in nobody's way, and may be on an engine that has stopped. Stop reports any that stays.
	deleteOthers := func() { _ = s.deleteClustersExcept(ctx, s.clusterDir(provider.Name())) }
	if prewarmed {
		say("Using the cluster that was prepared")
		provider = alreadyCreated{provider}
		var deleting sync.WaitGroup
		deleting.Go(deleteOthers)
		defer deleting.Wait()
	} else {
		if err := s.releaseSlot(); err != nil {
			return err
		}
		if err := s.deleteCluster(ctx, provider, s.clusterDir(provider.Name())); err != nil {
			return err
		}
		deleteOthers()
	}
	active.Baseline, err = active.lab.SetUp(ctx, provider, s.clusterDir(provider.Name()), active.Variant, say)
	return err
}

// alreadyCreated is a provider whose cluster was prewarmed.
type alreadyCreated struct{ cluster.Provider }

func (alreadyCreated) Create(context.Context, cluster.Spec) error { return nil }

// explainFailedSetUp says whose fault it was. A step that fails on a working cluster is the mistake of the lab's author.
func (s *Session) explainFailedSetUp(ctx context.Context, active activeLab, cause error) error {
	err := fmt.Errorf("%s was not set up: %w", active.lab.ID, cause)
	provider := s.provider(active.record)
	dir := s.clusterDir(active.Cluster)
	if crash := findCrash(provider, dir); crash != nil {
		logs := s.saveCrashLogs(crash)
		return fmt.Errorf("%w\nThe cluster crashed, and its logs are in %s", err, logs)
	}
	builtIn := active.lab.Pack.Name == "" && !filepath.IsAbs(active.lab.Key())
	if builtIn || !errors.Is(cause, labs.ErrFaulty) || ctx.Err() != nil {
		return err
	}
	working, _ := provider.Exists(ctx, dir) // An engine that does not answer is at fault too.
	if !working {
		return err
	}
	return usererr.Errorf("%w\nThat is a mistake in the lab, for its author to fix; `podschool verify` finds such mistakes", err)
}

// handOver gives the learner the lab's files and its kubeconfig, and marks it ready.
func (s *Session) handOver(ctx context.Context, active activeLab) error {
	var err error
	active.Kept, err = s.copyFiles(active)
	if err != nil {
		return err
	}
	if active.isExam() {
		err = s.runClock(ctx, active.record)
	} else if active.Attempt == 0 && active.lab.Graded() {
		active.Attempt, err = s.history.Begin(ctx, active.run())
	}
	if err != nil {
		return err
	}
	if err := s.linkKubeconfig(active.record); err != nil {
		return err
	}
	active.Ready = true
	if err := s.writeRecord(active.record); err != nil {
		return err
	}
	s.emitStarted(ctx, active)
	return nil
}

// emitStarted returns no error, since the lab has started all the same.
func (s *Session) emitStarted(ctx context.Context, active activeLab) {
	attempt, _ := s.history.Attempt(ctx, active.run())
	grade := func(ctx context.Context) (checkers.LiveGrade, error) {
		if active.isExam() {
			return checkers.LiveGrade{}, errExamRuns
		}
		grader, err := s.grader(ctx, active)
		if err != nil {
			return checkers.LiveGrade{}, err
		}
		return grader.GradeLive(ctx, active.Baseline), nil
	}
	_ = s.Events.Started.emit(ctx, Started{Run: active.run(), FirstStart: attempt.StartedAt, Grade: grade})
}
