package diagnose

import (
	"os"
	"path/filepath"
)

// RecordNodePower notes that the learner has switched a node of the cluster in dir off or on.
// The audit log does not show that, and the grader must tell it from a node that failed by itself.
func RecordNodePower(dir, node string, on bool) error {
	if on {
		return os.RemoveAll(stoppedNodeFile(dir, node))
	}
	return os.WriteFile(stoppedNodeFile(dir, node), nil, 0o600)
}

func stoppedNodeFile(dir, node string) string { return filepath.Join(dir, "stopped-"+node) }
