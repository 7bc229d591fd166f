package instructor

import (
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

func TestAnExamIsNamedInSeveralWays(t *testing.T) {
	ids, err := withExamIDs([]string{"CKAD", "exam", "cka", "ckad-final", "exam-cka-2", "triage"})
	if want := []string{"exam-ckad", "exam-cka", "exam-ckad-final", "exam-cka-2", "triage"}; err != nil || !slices.Equal(ids, want) {
		t.Errorf("got %q, %v", ids, err)
	}
	if _, err := withExamIDs([]string{"exam", "cks"}); !usererr.Is(err) {
		t.Errorf("got %v", err)
	}
}

func TestAChangeToAnExamKeepsItsSeedsAndItsWindowMustHoldIt(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	var setup protocol.Setup
	exam := []string{"exam-ckad"}
	apptest.Must(t, assigner.apply(&setup, Assignment{Targets: exam, Points: "50", Opens: "14:00", Closes: "16:00"}))
	first := setup.Items[0].Draw
	apptest.Must(t, assigner.apply(&setup, Assignment{Targets: exam, Closes: "17:00", Seed: "each"}))
	if got := setup.Items[0]; got.Draw != first || !got.SeedEach || got.Minutes != 120 || got.Points != 50 {
		t.Errorf("got %+v after %+v", got, first)
	}
	err := assigner.apply(&setup, Assignment{Targets: exam, Closes: "15:00"})
	if !usererr.Is(err) || !strings.Contains(err.Error(), "takes 120 minutes, and would be open for 60") {
		t.Errorf("got %v", err)
	}
	apptest.Must(t, assigner.apply(&setup, Assignment{Targets: exam, Closes: "15:00", Minutes: new(60), Seed: "7"}))
	if got := setup.Items[0]; got.SeedEach || got.Seed != 7 {
		t.Errorf("got %+v", got)
	}
}
