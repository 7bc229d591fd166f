package session

import (
	"slices"
	"testing"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
)

func TestOnlyPlantedCausesAreWithheld(t *testing.T) {
	p := planting{dir: t.TempDir(), declared: []string{"declared"}, objective: "ready"}
	withheld := func(untouched bool, causes ...diagnose.Cause) []string {
		var ids []string
		report := p.withhold(checkers.Report{Objectives: []checkers.Result{{ID: "ready", Causes: causes}}}, untouched)
		for _, cause := range report.Objectives[0].Withheld {
			ids = append(ids, cause.ID)
		}
		return ids
	}
	if got := withheld(true, diagnose.Cause{ID: "at-the-start"}, diagnose.Cause{ID: diagnose.ObjectMissing.ID}); !slices.Equal(got, []string{"at-the-start"}) {
		t.Errorf("of an untouched lab: got %q", got)
	}
	later := []diagnose.Cause{{ID: "own-mistake"}, {ID: "at-the-start"}, {ID: "root", Explains: []string{"declared"}}}
	if got := withheld(false, later...); !slices.Equal(got, []string{"at-the-start", "root"}) {
		t.Errorf("after a change: got %q", got)
	}
	if err := diagnose.RecordNodePower(p.dir, "worker-1", false, time.Now().Add(-time.Second)); err != nil {
		t.Fatal(err)
	}
	if got := withheld(true, later...); slices.Contains(got, "own-mistake") {
		t.Errorf("after the learner switched a node off: got %q", got)
	}
	p = planting{dir: t.TempDir(), objective: "ready"}
	if got := withheld(false, later[0]); len(got) != 1 {
		t.Errorf("with nothing known of the lab: got %q", got)
	}
}
