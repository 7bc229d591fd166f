package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/lockfile"
)

// Resume brings a lost lab back with the learner's work in it, and reports whether it was lost.
// After an error or a cancellation it can be tried again.
func (s *Session) Resume(ctx context.Context, say func(step string)) (bool, error) {
	lock, err := lockfile.Acquire(ctx, s.home.LabLock(), errBusy)
	if err != nil {
		return false, err
	}
	defer lock.Close()
	active, err := s.currentLab()
	if err != nil {
		return false, err
	}
	if !active.Ready {
		return false, s.explainState(active.record, Interrupted)
	}
	provider := s.provider(active.record)
	dir := s.clusterDir(active.Cluster)
	runs, err := provider.Exists(ctx, dir)
	if err != nil || runs && active.Reboots == 0 {
		return false, err
	}
	if crash := findCrash(provider, dir); crash != nil {
		s.saveCrashLogs(crash)
	}
	if active.isExam() {
		if err := s.stopClock(ctx, active.record); err != nil {
			return false, err
		}
	}
	active.Reboots++
	if err := s.writeRecord(active.record); err != nil {
		return false, err
	}
	active.Baseline, err = active.lab.Resume(ctx, provider, dir, active.Baseline, active.Reboots, say)
	if err != nil && active.isExam() {
		return false, fmt.Errorf("the exam's cluster was not resumed: %w\n`podschool resume` tries again, and the clock stands until then", err)
	}
	if errors.Is(err, cluster.ErrDamaged) {
		return false, fmt.Errorf("the lab cannot be resumed, since %w\n`podschool reset` starts it again, and keeps your files", err)
	}
	if err != nil {
		return false, fmt.Errorf("the lab was not resumed: %w\n`podschool resume` tries again; `podschool reset` starts the lab again, and keeps your files", err)
	}
	if active.isExam() {
		if err := s.runClock(ctx, active.record); err != nil {
			return false, err
		}
	}
	if err := s.linkKubeconfig(active.record); err != nil {
		return false, err
	}
	active.Reboots = 0
	return true, s.writeRecord(active.record)
}
