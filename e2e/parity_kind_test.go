//go:build kind

package e2e

import (
	"flag"
	"os"
	"testing"
)

var record = flag.Bool("record", false, "write the parity recordings instead of comparing with them")

// TestKindParity shows that the recordings are still what kind answers, or makes them anew.
func TestKindParity(t *testing.T) {
	judge := matchRecording
	if *record {
		judge = func(l learner, s scenario, output string) { l.must(os.WriteFile(s.recording(), []byte(output), 0o644)) }
	}
	playScenarios(newLearner(t, "kind"), judge)
}
