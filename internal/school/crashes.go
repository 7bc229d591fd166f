package school

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/podschool/podschool/cluster"
)

const (
	crashLogsDir = "crash-logs"
	// maxCrashLogs is how many crashed clusters' logs are kept.
	maxCrashLogs = 10
)

// crashOf returns nil unless the cluster in dir has crashed. It moves that cluster's logs
// out of its folder, so that they outlive a reset, and the crash names their new place.
func (h *Home) crashOf(provider cluster.Provider, dir string) *cluster.Crash {
	reporter, ok := provider.(cluster.CrashReporter)
	if !ok {
		return nil
	}
	crash := reporter.Crash(dir)
	if crash == nil {
		return nil
	}
	all := filepath.Join(h.state, crashLogsDir)
	kept := filepath.Join(all, crash.Started.UTC().Format("2006-01-02T15.04.05.000"))
	if !isThere(kept) && os.MkdirAll(all, 0o700) == nil && os.Rename(crash.Logs, kept) == nil {
		removeOldCrashLogs(all)
	}
	// On a full disk they may have stayed where they were. The next command tries again.
	if isThere(kept) {
		crash.Logs = kept
	}
	return crash
}

func removeOldCrashLogs(dir string) {
	oldestFirst, _ := os.ReadDir(dir) // One too many does no harm.
	for _, entry := range oldestFirst[:max(0, len(oldestFirst)-maxCrashLogs)] {
		_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
	}
}

// lostProblem says why the lab's cluster is gone.
func (h *Home) lostProblem(r record) error {
	const next = "`podschool reset` starts the lab again"
	provider := h.provider(r.Cluster)
	crash := h.crashOf(provider, h.clusterDir(provider))
	if crash == nil {
		return fmt.Errorf("the lab's cluster is gone, as after a reboot; %s", next)
	}
	return fmt.Errorf("the lab's cluster crashed: %s. Its logs are in %s; %s", crash.Reason, crash.Logs, next)
}
