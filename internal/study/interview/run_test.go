package interview

import (
	"testing"
	"time"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

var (
	questionStep = progress.Step{Chapter: "pods", Question: "grace"}
	incidentStep = progress.Step{Chapter: "pods", Lab: "lost-pod"}
)

// testRun is an interview of one minute, with a stand-in for the cluster and the store.
type testRun struct {
	*Run
	learner        study.Learner
	clusterRunning bool
	saved          progress.Interview
}

func startTestRun(steps ...progress.Step) *testRun {
	topic := study.Topic{
		ID:        "pods",
		Questions: []study.Question{{Question: lessons.Question{ID: "grace"}}},
		Labs:      []study.Lab{{ID: "lost-pod", Summary: labs.Summary{Incident: true}}},
	}
	r := &testRun{learner: study.Learner{Topics: []study.Topic{topic}}}
	r.Run = NewRun(progress.Interview{ID: "one", Minutes: 1, Steps: steps}, Hooks{
		Now:            time.Now,
		Save:           func(record progress.Interview) { r.saved = record },
		ClusterRunning: func(string) bool { return r.clusterRunning },
	})
	r.Advance(r.learner)
	return r
}

func (r *testRun) pass(seconds int) {
	for range seconds {
		ranOut := r.Tick()
		if ranOut {
			r.TimeUp()
		}
	}
}

func (r *testRun) expect(t *testing.T, phase Phase, left time.Duration) {
	t.Helper()
	if r.Phase() != phase || r.TimeLeft() != left {
		t.Fatalf("phase %d with %s left, want phase %d with %s", r.Phase(), r.TimeLeft(), phase, left)
	}
}

func TestARunSkipsAStepThatTheCourseDoesNotHave(t *testing.T) {
	r := startTestRun(progress.Step{Chapter: "pods", Question: "of-another-release"}, questionStep)
	r.expect(t, Asking, time.Minute)
	if number, _ := r.Position(); number != 2 || !r.saved.Steps[0].Skipped {
		t.Errorf("at step %d, with %+v saved", number, r.saved)
	}
}

func TestTheTimeEndsARunButNotARevealedAnswer(t *testing.T) {
	r := startTestRun(questionStep)
	r.pass(70)
	r.expect(t, Ended, 0)
	if r.Record().Open() {
		t.Error("it can still be resumed")
	}

	r = startTestRun(questionStep)
	r.Reveal()
	r.pass(70)
	r.expect(t, Revealed, 0)
}

func TestAnIncidentUsesTimeOnlyWhileItsClusterRuns(t *testing.T) {
	r := startTestRun(incidentStep)
	r.pass(20)
	r.expect(t, Working, time.Minute)
	if !r.CanSkip() {
		t.Error("it cannot be skipped with no cluster")
	}

	r.clusterRunning = true
	r.pass(25)
	r.expect(t, Working, 35*time.Second)
	if r.CanSkip() {
		t.Error("it can be skipped while it can be submitted")
	}
	if got := r.saved.Steps[0].Seconds; got != 20 {
		t.Errorf("%d seconds are saved", got)
	}
	r.pass(40)
	r.expect(t, NamingCause, 0)
}

func TestASubmissionOutlastsAPause(t *testing.T) {
	r := startTestRun(incidentStep)
	r.clusterRunning = true
	r.AskForCause()
	r.Submit("a guess", "the cause")
	r.StartGrading()
	r.pass(10)
	r.expect(t, Grading, time.Minute)

	resumed := startTestRun(r.saved.Steps...)
	resumed.expect(t, Ungraded, time.Minute)
	if got := resumed.Step().Given; got != "a guess" {
		t.Errorf("the named cause is %q", got)
	}
}
