package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/task"
)

type examStatus struct {
	Seed        uint64
	SecondsLeft int `json:"seconds_left"`
	Tasks       []struct {
		Weight  float64
		Flagged bool
	}
}

type examResult struct {
	Score            float64
	GivenBackSeconds int `json:"given_back_seconds"`
	Tasks            []struct{ Earned float64 }
}

func (l learner) sittingFile() string {
	files, err := filepath.Glob(l.state("current-lab/*/sitting.json"))
	l.must(err)
	return files[0]
}

func (l learner) sitting() exam.Sitting {
	var sitting exam.Sitting
	l.must(json.Unmarshal([]byte(l.read(l.sittingFile())), &sitting))
	return sitting
}

// doTask runs the quickest way of a task in the lab's shell.
func (l learner) doTask(index int) {
	l.t.Helper()
	sheet, err := l.sitting().Sheet(func(id string) (*task.Task, error) { return task.LoadOne(content.Course, id) })
	l.must(err)
	if got := l.try("set -e\n"+sheet.Tasks[index].Lab.QuickestWay(), "shell"); got.code != 0 {
		l.t.Fatalf("%s: %s%s", sheet.Tasks[index].ID, got.stdout, got.stderr)
	}
}

// doATaskThatBuilds returns the index of the first, since such a task depends least on timing.
func (l learner) doATaskThatBuilds() int {
	index := slices.IndexFunc(l.sitting().Items, func(item exam.Item) bool {
		t, err := task.LoadOne(content.Course, item.Task)
		return err == nil && t.Kind == "build" && !t.RealNodes
	})
	l.doTask(index)
	return index
}

// examOutlivesAPowerCut runs on both clusters.
func examOutlivesAPowerCut(l learner, goal string, cutThePower func()) {
	l.expect(l.run(0, "exam", "start", goal, "--seed", "1", "--detach"), "rehearsal, seed 1", "left")
	for _, help := range []string{"check", "why", "hint", "solution", "reset"} {
		l.expect(l.run(2, help), "an exam has no")
	}
	done := l.doATaskThatBuilds()
	l.run(0, "exam", "flag", "2")

	cutThePower()
	l.expect(l.run(2, "exam", "start", goal, "--detach"), "can be resumed", "--yes")
	stopped := decode[examStatus](l, 0, "exam", "status")
	l.expect(l.run(3, "exam", "submit", "--yes"), "podschool resume")
	if still := decode[examStatus](l, 0, "exam", "status"); still.SecondsLeft != stopped.SecondsLeft || !still.Tasks[1].Flagged {
		l.t.Errorf("got %+v, and then %+v", stopped, still)
	}
	l.run(0, "resume")

	l.expect(l.run(2, "exam", "submit"), "the exam runs on")
	result := decode[examResult](l, 1, "exam", "submit", "--yes")
	if math.Abs(result.Score-stopped.Tasks[done].Weight) > 0.051 || result.GivenBackSeconds == 0 {
		l.t.Errorf("task %d is worth %g, and got %s", done+1, stopped.Tasks[done].Weight, l.run(1, "exam", "submit"))
	}
	l.kubectl("create namespace after-the-grade")
	if again := decode[examResult](l, 1, "exam", "submit"); fmt.Sprint(again) != fmt.Sprint(result) {
		l.t.Errorf("got %+v, and then %+v", result, again)
	}
	l.expect(l.run(1, "exam", "submit"), "pass mark of 66", "was given back", "The quickest way", "What to study")
	l.expect(l.run(0, "progress"), fmt.Sprintf("%g (%s", result.Score, strings.ToUpper(goal)), "met 1 in full")
}

func TestAnExamOutlivesAPowerCut(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	examOutlivesAPowerCut(l, "ckad", l.cutThePower)
}

func TestAClassExamEndsWithItsClockAndGivesAMark(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	_, code := teacher.serve("127.0.0.1:0")
	teacher.expect(teacher.run(0, "class", "assign", "ckad", "--points", "50", "--minutes", "2", "--seed", "1"), "Exam: CKAD, 2 min")
	ada := newLearner(t, "embedded")
	ada.expect(ada.run(0, "class", "join", code, "--yes", "--name", "Ada"), "podschool start exam-ckad")
	ada.expect(ada.run(2, "start", "exam-ckad"), "you sit it once", "nothing was started")
	ada.run(0, "start", "exam-ckad", "--yes")
	ada.doATaskThatBuilds()
	deadline := ada.sitting().Deadline()
	ada.eventually(func() error {
		if time.Now().Before(deadline.Add(time.Second)) {
			return fmt.Errorf("the clock runs until %s", deadline)
		}
		return nil
	})
	if late := ada.try("", "kubectl", "create", "namespace", "late"); late.code == 0 {
		t.Errorf("the cluster took a late change: %s", late.stdout)
	}
	score := decode[examResult](ada, 1, "exam", "submit").Score
	if score == 0 {
		t.Errorf("got %s", ada.run(1, "exam", "submit"))
	}
	ada.expect(ada.run(0, "class", "status"), fmt.Sprintf("%g of 50 points, for a score of %g", score/2, score))
	teacher.expect(teacher.run(0, "class", "report", "--format", "canvas"), fmt.Sprintf("Ada,,,,,%g", score/2))
	ada.expect(ada.run(2, "start", "exam-ckad", "--yes"), "that score stands")
}

func TestEachSeatReportsItsOwnIncident(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	_, code := teacher.serve("127.0.0.1:0")
	teacher.expect(teacher.run(0, "class", "assign", "own-incident-1-5", "--points", "5"), "a seed each")
	ada := newLearner(t, "embedded")
	id := regexp.MustCompile(`start (incident-1-\d+)`).FindStringSubmatch(ada.run(0, "class", "join", code, "--yes", "--name", "Ada"))
	if id == nil || id[1] == "incident-1-5" {
		t.Fatalf("got %q", id)
	}
	ada.run(0, "start", id[1])
	teacher.expect(teacher.run(0, "class", "report", "--format", "csv"), "own-incident-1-5,working")
}

func TestPracticeMarksATaskOnceItIsMet(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.expect(l.run(2, "practice", "--topics", "platforms"), "no task is on platforms", "rbac")
	screen := l.open(80, 24, "practice", "--topics", "rbac", "--minutes", "10")
	screen.press("", "Task 1:", "on this task")
	l.doTask(0)
	screen.press("", "Met in", "your first time", "The quickest way")
	screen.press("\an", "Task 2:", "on this task")
	screen.press("\an", "Give this task up")
	screen.press("y", "Given up after", "0% earned")
	l.expect(l.run(2, "check"), "practice has no check")
	l.expect(l.run(0, "progress"), "tried 2 exam tasks, and met 1")
}
