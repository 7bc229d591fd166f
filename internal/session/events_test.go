package session_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/progress"
)

// inAClass is a learner with triage running and assigned, whose class server is down. So all that the class hears stays queued.
func inAClass(t *testing.T) *app.App {
	t.Helper()
	a := apptest.Open(t)
	dir := a.Home.JoinedClassDir()
	apptest.Must(t, os.MkdirAll(filepath.Join(dir, "outbox"), 0o700))
	server := httptest.NewServer(http.NotFoundHandler()) // It does not even speak TLS.
	t.Cleanup(server.Close)
	key := fmt.Sprintf(`{"format":1,"address":%q,"token":"token"}`, server.Listener.Addr())
	apptest.Must(t, os.WriteFile(filepath.Join(dir, "key.json"), []byte(key), 0o600))
	apptest.Must(t, os.WriteFile(filepath.Join(dir, "notice.json"), []byte(`{"seat":1,"items":[{"id":"triage","lab":true}]}`), 0o600))
	attempt, err := a.Progress.Begin(t.Context(), "triage", "crash", "embedded")
	apptest.Must(t, err)
	apptest.Must(t, apptest.WriteRecord(a, apptest.Record{Lab: "triage", Variant: "crash", Cluster: "embedded", Attempt: attempt, Ready: true}))
	return a
}

// breakOutbox puts a file in the place of its folder.
func breakOutbox(t *testing.T, a *app.App) {
	t.Helper()
	outbox := filepath.Join(a.Home.JoinedClassDir(), "outbox")
	apptest.Must(t, os.Remove(outbox))
	apptest.Must(t, os.WriteFile(outbox, nil, 0o600))
}

func pass(t *testing.T, a *app.App) error {
	event := session.Checked{Run: a.Session.Current(), Report: checkers.Report{Verdict: checkers.Passed}}
	return a.Session.Events.Checked.Emit(t.Context(), event)
}

func storedAttempt(t *testing.T, a *app.App) progress.Attempt {
	t.Helper()
	attempts, err := a.Progress.Attempts(t.Context())
	apptest.Must(t, err)
	return attempts[0]
}

func TestAPassReachesTheProgressAndTheClass(t *testing.T) {
	a := inAClass(t)
	apptest.Must(t, pass(t, a))
	if done := a.Class.Status().Done; !storedAttempt(t, a).Passed() || !slices.Equal(done, []string{"triage"}) {
		t.Errorf("the progress has %+v, and the class %v", storedAttempt(t, a), done)
	}
}

func TestAPassThatCannotBeSavedIsAnErrorAndIsNotReported(t *testing.T) {
	a := inAClass(t)
	apptest.Must(t, a.Progress.Close())
	err := pass(t, a)
	if err == nil || !strings.HasPrefix(err.Error(), "you passed, but that could not be saved") {
		t.Errorf("got %v", err)
	}
	if queued := a.Class.Status().Queued; queued > 0 {
		t.Errorf("%d events are queued", queued)
	}
}

func TestAPassThatCannotBeQueuedIsAnErrorAndIsSaved(t *testing.T) {
	a := inAClass(t)
	breakOutbox(t, a)
	err := pass(t, a)
	if err == nil || !strings.Contains(err.Error(), "cannot be queued for your class") || !storedAttempt(t, a).Passed() {
		t.Errorf("got %v, with %+v", err, storedAttempt(t, a))
	}
}

func TestASolutionThatCannotBeReportedIsNeitherShownNorCounted(t *testing.T) {
	a := inAClass(t)
	breakOutbox(t, a)
	text, err := a.Session.Solution(t.Context())
	if err == nil || text != "" || storedAttempt(t, a).Solution {
		t.Errorf("got %v, with %+v", err, storedAttempt(t, a))
	}
}

func TestTheClassHearsOfNoHintBeyondTheLast(t *testing.T) {
	a := inAClass(t)
	event := session.HintTaken{Run: a.Session.Current(), Objective: "first", Available: 1}
	apptest.Must(t, a.Session.Events.HintTaken.Emit(t.Context(), event))
	err := a.Session.Events.HintTaken.Emit(t.Context(), event)
	if queued := a.Class.Status().Queued; !errors.Is(err, session.ErrNoMoreHints) || queued != 1 {
		t.Errorf("got %v, with %d queued", err, queued)
	}
}

func TestALabIsStoppedWhateverItsListenersReturn(t *testing.T) {
	a := inAClass(t)
	breakOutbox(t, a)
	stopped, err := a.Session.Stop(t.Context(), apptest.Quiet)
	if !stopped || err != nil || a.Session.Current() != (session.Run{}) {
		t.Errorf("got %v, %v", stopped, err)
	}
}

func TestTheObjectiveOfTheLatestHintComesLast(t *testing.T) {
	lab, err := apptest.Open(t).Course.Lab("stuck-namespace")
	apptest.Must(t, err)
	variant := lab.Variants()[0]
	first := lab.Objectives[0]
	second := lab.Objectives[1]
	got := session.GroupHints(lab, variant, []string{first.ID, second.ID, "removed", first.ID})
	if len(got) != 2 || got[0].Objective != second.Text || got[1].Objective != first.Text || !slices.Equal(got[1].Shown, lab.Hints(variant, first.ID)[:2]) {
		t.Errorf("got %+v", got)
	}
}
