package tui

import (
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	labsession "github.com/podschool/podschool/internal/session"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
)

var (
	aloud    = progress.Step{Chapter: "pods", Question: "what-is-a-pod"}
	followUp = progress.Step{Chapter: "pods", Question: "moves"}
	number   = progress.Step{Chapter: "pods", Question: "grace"}
	outage   = progress.Step{Chapter: "pods", Lab: "lost-pod", Variant: "only"}
)

// inAnInterview resumes one of five minutes, from the welcome.
func (d driver) inAnInterview(t *testing.T, steps ...progress.Step) *interview {
	if err := d.app.Progress.SaveInterview(t.Context(), progress.Interview{ID: "one", StartedAt: d.app.Now(), Minutes: 5, Steps: steps}); err != nil {
		t.Fatal(err)
	}
	d.keys("q\r\r")
	return d.top().(*interview)
}

// inAnIncident has its cluster running, as far as the screen knows.
func (d driver) inAnIncident(t *testing.T) *interview {
	i := d.inAnInterview(t, outage, number)
	d.atTheBench(t)
	d.status.Incident = studyinterview.IncidentID(i.record, 0)
	d.take(effect(i.stage.(*incident).goToBench))
	return i
}

func (d driver) pass(i *interview, seconds int) {
	d.take(effect(func() {
		for range seconds {
			i.tick()
		}
	}))
}

func TestAnInterviewResumesWithItsClock(t *testing.T) {
	course := openApp(t)
	d := drive(t, course, 80, 24)
	i := d.inAnInterview(t, number, progress.Step{Chapter: "pods", Question: "of-another-release"}, aloud, followUp)
	d.pass(i, 65)
	d.keys("thirty\r")
	d.expect(t, "type one whole number")
	d.take(tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl})
	d.keys("3\r\r\r1\rq")
	d.pass(i, 60)
	d.expect(t, "Next: Resume your interview")

	t.Chdir(t.TempDir())
	d = drive(t, course, 80, 60)
	d.keys("i\r")
	d.expect(t, "step 4 of 4: 3:55 left", "Following up on: What is a pod?")
	d.keys("\r12\rs")
	d.expect(t, "0 of 1 graded question right", "3 of 4 spoken points, self-assessed", "podschool read pods/traps", "podschool read pods/looking", "podschool start lost-pod")
	if saved, err := os.ReadFile(d.top().(*report).file); !strings.Contains(string(saved), "| pods | 0/1 | - | 3/4 | 1:05 |") {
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
	d.take(effect(func() {
		d.status.Incident, d.status.State, d.bench.job = studyinterview.IncidentID(i.record, 0), labsession.Running, &job{rebuilds: true}
	}))
	d.pass(i, 30)
	d.expect(t, "5:00 left, clock stopped")
	d.bench.job = nil
	d.pass(i, 9)
	d.expect(t, "4:51 left")
}

func TestAnIncidentShowsNoGradeAndEndsWithTheTime(t *testing.T) {
	d := drive(t, openApp(t), 160, 48)
	i := d.inAnIncident(t)
	for _, typed := range "ophtdrx" {
		d.keys("\a" + string(typed))
		if d.bench.tab != briefTab || d.bench.question != "" || strings.ContainsAny(d.screen(), "✓✗") {
			t.Errorf("after %c:\n%s", typed, d.screen())
		}
	}
	i.step().Seconds = 298
	d.pass(i, 3)
	d.expect(t, "the time is up", "What was the root cause?")
	if d.bench.shell != nil || strings.Contains(d.screen(), "back to the cluster") {
		t.Errorf("the work can go on:\n%s", d.screen())
	}
}

func TestASubmissionCannotBeWithdrawn(t *testing.T) {
	course := openApp(t)
	d := drive(t, course, 80, 24)
	d.inAnIncident(t)
	d.keys("\ac1y")
	d.expect(t, "the incident's cluster was removed")
	d.keys("q")
	d = drive(t, course, 80, 24)
	d.keys("i\r2c")
	d.expect(t, "You have submitted this incident", "enter grade it")
	if d.top().(*interview).step().Given != "A node is down." {
		t.Errorf("got %+v", d.top().(*interview).step())
	}
}

func TestAReviewAsksWhatIsDueOnce(t *testing.T) {
	course := openApp(t)
	if err := course.Progress.Answer(t.Context(), progress.Question{Chapter: "pods", ID: "grace"}, progress.Mark{}); err != nil {
		t.Fatal(err)
	}
	tomorrow(course)
	d := drive(t, course, 80, 24)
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
