//go:build kind

package e2e

import (
	"os"
	"testing"
)

// TestRecordParity writes down what kind answers. It is the only source of the recordings.
func TestRecordParity(t *testing.T) {
	runScenarios(newLearner(t, "kind"), func(l learner, s scenario, output string) {
		l.must(os.WriteFile(s.recording(), []byte(output), 0o644))
	})
}
