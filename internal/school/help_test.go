package school

import (
	"errors"
	"testing"

	"github.com/podschool/podschool/checkers"
)

func TestNoHintIsTakenWhileAnObjectiveIsBroken(t *testing.T) {
	lab, err := openSchool(t).Lab("stuck-namespace")
	must(t, err)
	variant := lab.Variants()[0]
	report := checkers.Ungraded(lab.ID, lab.Objectives, errors.New("the API server is silent"))
	for i := range report.Objectives {
		report.Objectives[i].Verdict = checkers.Failed
	}
	if objective, err := hintedObjective(lab, variant, report); objective != lab.Objectives[0].ID {
		t.Errorf("with none broken: %q, %v", objective, err)
	}
	for i := range report.Objectives {
		report.Objectives[i].Verdict = checkers.Broken
		if objective, err := hintedObjective(lab, variant, report); objective != "" || err == nil {
			t.Errorf("with objective %d broken: %q, %v", i, objective, err)
		}
		report.Objectives[i].Verdict = checkers.Failed
	}
}
