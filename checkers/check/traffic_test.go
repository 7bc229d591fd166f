package check

import (
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/internal/labapp"
)

func TestLostRequestsAreBlamedOnAPowerCutJustBeforeThem(t *testing.T) {
	lost := time.Now()
	tally := labapp.Tally{FirstLost: lost, LastLost: lost}
	history := audit.History{Changes: []*audit.Request{{At: lost.Add(-5 * time.Second), Verb: "delete"}}}
	for offset, want := range map[time.Duration]string{
		-time.Second:     "Node worker-1 was switched off",
		-time.Minute:     "the audit log has",
		10 * time.Second: "the audit log has",
	} {
		dir := t.TempDir()
		if err := diagnose.RecordNodePower(dir, "worker-1", false, lost.Add(offset)); err != nil {
			t.Fatal(err)
		}
		causes := explainLoss(diagnose.Mechanism{}, history, dir, probe.Counter{}, tally)
		if !strings.Contains(causes[0].Evidence, want) {
			t.Errorf("a cut %s after the loss: %s", offset, causes[0].Evidence)
		}
	}
}
