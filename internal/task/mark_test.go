package task

import (
	"testing"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
)

func TestAMarkHasOnlyItsOwnObjectivesAndCauses(t *testing.T) {
	d := Drawn{Task: &Task{Header: Header{Shares: map[string]int{"a": 1, "b": 3}}}, Number: 1, Namespace: "oslo", Worker: "worker-1"}
	causes := []diagnose.Cause{
		{ID: "foreign", Evidence: "the kubelet on worker-2 is not running"},
		{ID: "own-node", Evidence: "the kubelet on worker-1 is not running"},
		{ID: "own-pod", Evidence: "Pod oslo/web is bound to worker-2"},
	}
	report := checkers.Report{Objectives: []checkers.Result{
		{ID: "1-a", Verdict: checkers.Failed, Causes: causes},
		{ID: "1-b", Verdict: checkers.Passed},
		{ID: "11-a", Verdict: checkers.Broken},
	}}
	mark := d.Mark(report)
	if got := mark.Results[0].Causes; mark.Earned != 0.75 || len(got) != 2 || got[0].ID != "own-node" {
		t.Errorf("got %+v", mark)
	}
	report.Objectives[2] = checkers.Result{ID: "1-rule", Verdict: checkers.Failed}
	if earned := d.Mark(report).Earned; earned != 0 {
		t.Errorf("a broken rule leaves %g", earned)
	}
}
