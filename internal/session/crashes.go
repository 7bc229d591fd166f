package session

import (
	"os"
	"path/filepath"

	"github.com/podschool/podschool/cluster"
)

// maxCrashLogs is how many crashed clusters' logs are kept.
const maxCrashLogs = 10

// findCrash returns nil unless the cluster in dir has crashed.
func findCrash(provider cluster.Provider, dir string) *cluster.Crash {
	reporter, ok := provider.(cluster.CrashReporter)
	if !ok {
		return nil
	}
	return reporter.Crash(dir)
}

// saveCrashLogs moves the logs out of the cluster's folder, so that they outlive a reset, and returns where they are.
// On a full disk they may stay where they were, and the next command tries again.
func (w *Workspace) saveCrashLogs(crash *cluster.Crash) string {
	dir := w.home.CrashLogsDir()
	saved := filepath.Join(dir, crash.Started.UTC().Format("2006-01-02T15.04.05.000"))
	if exists(saved) {
		return saved
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return crash.Logs
	}
	err := os.Rename(crash.Logs, saved)
	if err != nil && !exists(saved) { // Another command may have just moved them.
		return crash.Logs
	}
	removeOldCrashLogs(dir)
	return saved
}

func removeOldCrashLogs(dir string) {
	oldestFirst, _ := os.ReadDir(dir) // One too many does no harm.
	excess := max(0, len(oldestFirst)-maxCrashLogs)
	for _, entry := range oldestFirst[:excess] {
		_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
	}
}
