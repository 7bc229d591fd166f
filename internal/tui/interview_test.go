package tui

import (
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/mockinterview"
)

var (
	aloud    = progress.Step{Chapter: "pods", Question: "what-is-a-pod"}
	followUp = progress.Step{Chapter: "pods", Question: "moves"}
	number   = progress.Step{Chapter: "pods", Question: "grace"}
	outage   = progress.Step{Chapter: "pods", Lab: "lost-pod", Variant: "only"}
)

// firstIncident is the id of the first step's cluster, in the interview of inAnInterview.
var firstIncident = interview.IncidentID(progress.Interview{ID: "one"}, 0)

// inAnInterview resumes an interview of five minutes, from the welcome.
func (d driver) inAnInterview(t *testing.T, steps ...progress.Step) *mockinterview.Screen {
	record := progress.Interview{ID: "one", StartedAt: d.app.Now(), Minutes: 5, Steps: steps}
	if err := d.app.Progress.SaveInterview(t.Context(), record); err != nil {
		t.Fatal(err)
	}
	d.keys("q\r\r")
	return d.window.Top().(*mockinterview.Screen)
}

// inAnIncident opens the lab screen on an incident whose cluster is running, as far as the screens know.
func (d driver) inAnIncident(t *testing.T) *mockinterview.Screen {
	i := d.inAnInterview(t, outage, number)
	d.inALab(t)
	d.current.Status.Incident = firstIncident
	d.do(d.window.Back)
	d.keys("\r")
	return i
}

// pass lets time pass on an interview's clock.
func (d driver) pass(i *mockinterview.Screen, seconds int) {
	d.do(func() {
		for range seconds {
			i.Tick()
		}
	})
}

func TestAnInterviewResumesWithItsClock(t *testing.T) {
	a := openApp(t)
	d := drive(t, a, 80, 24)
	i := d.inAnInterview(t, number, progress.Step{Chapter: "pods", Question: "of-another-release"}, aloud, followUp)
	d.pass(i, 65)
	d.keys("thirty\r")
	d.expect(t, "type one whole number")
	d.send(tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl})
	d.keys("3\r\r\r1\rq")
	d.pass(i, 60)
	d.expect(t, "Next: Resume your interview")

	t.Chdir(t.TempDir())
	d = drive(t, a, 80, 60)
	d.keys("i\r")
	d.expect(t, "step 4 of 4: 3:55 left", "Following up on: What is a pod?")
	d.keys("\r12\rs")
	d.expect(t, "0 of 1 graded question right", "3 of 4 spoken points, self-assessed")
	d.expect(t, "podschool read pods/traps", "podschool read pods/looking", "podschool start lost-pod")
	saved, err := os.ReadFile("podschool-interview-20270301-120000.md")
	if !strings.Contains(string(saved), "| pods | 0/1 | - | 3/4 | 1:05 |") {
		t.Errorf("got %s, %v", saved, err)
	}
	d.keys("s")
	d.expect(t, "file exists")
}

func TestTheTimeEndsAnInterviewButNotAnAnswer(t *testing.T) {
	d := drive(t, openApp(t), 80, 40)
	d.pass(d.inAnInterview(t, number, aloud), 400)
	d.expect(t, "The time is up.", "It took 5:00 of 5 minutes", "2 steps skipped or not reached")

	d = drive(t, openApp(t), 80, 40)
	i := d.inAnInterview(t, aloud, number)
	d.keys("\r")
	d.pass(i, 400)
	d.keys("12\r")
	d.expect(t, "2 of 2 spoken points", "1 step skipped or not reached")
}

func TestTheClockStandsUntilTheClusterRuns(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	i := d.inAnInterview(t, outage, number)
	d.pass(i, 30)
	d.current.Status.Incident = firstIncident
	d.current.Status.State = session.Running
	d.current.Job = rebuildingJob()
	d.pass(i, 30)
	d.expect(t, "5:00 left, clock stopped")
	d.current.Job = nil
	d.pass(i, 9)
	d.expect(t, "4:51 left")
}

func TestAnIncidentShowsNoGradeAndEndsWithTheTime(t *testing.T) {
	d := drive(t, openApp(t), 160, 48)
	i := d.inAnIncident(t)
	for _, typed := range "ophtdrx" {
		d.keys("\a" + string(typed))
		showsBrief := strings.Contains(d.screen(), "has lost a pod")
		if !showsBrief || d.confirming() || strings.ContainsAny(d.screen(), "✓✗") {
			t.Errorf("after %c:\n%s", typed, d.screen())
		}
	}
	d.pass(i, 301)
	d.expect(t, "the time is up", "What was the root cause?")
	if d.current.Shell != nil || strings.Contains(d.screen(), "back to the cluster") {
		t.Errorf("the work can go on:\n%s", d.screen())
	}
}

func TestASubmissionCannotBeWithdrawn(t *testing.T) {
	a := openApp(t)
	d := drive(t, a, 80, 24)
	d.inAnIncident(t)
	d.keys("\ac1y")
	d.expect(t, "the incident's cluster was removed")
	d.keys("q")
	d = drive(t, a, 80, 24)
	d.keys("i\r2c")
	d.expect(t, "You have submitted this incident", "enter grade it")
	saved, _, err := d.app.Progress.LastInterviews(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if step := saved.Steps[0]; step.Given != "A node is down." {
		t.Errorf("got %+v", step)
	}
}

func TestAReviewAsksWhatIsDueOnce(t *testing.T) {
	a := openApp(t)
	if err := a.Progress.Answer(t.Context(), progress.Question{Chapter: "pods", ID: "grace"}, progress.Mark{}); err != nil {
		t.Fatal(err)
	}
	advanceOneDay(a)
	d := drive(t, a, 80, 24)
	d.keys("q")
	d.expect(t, "review (1 due)")
	d.keys("r\r30s\r\r")
	d.expect(t, "Done: 1 of 1 graded question right.", "Nothing is due. The next review is on Thu 4 Mar.")
}

func TestThePlanTakesItsDateOnTheScreen(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.keys("qld3/4/2027\r")
	d.expect(t, "is ambiguous")
	d.keys("\x1bd2027-03-04\rq")
	d.expect(t, "Your interview is in 3 days", "Today:", "Next: Read Pods", "Lab: The lost pod")
	d.keys("lxq")
	if strings.Contains(d.screen(), "Today:") {
		t.Errorf("the plan is still there:\n%s", d.screen())
	}
}
