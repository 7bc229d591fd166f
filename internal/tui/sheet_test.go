package tui

import (
	"strings"
	"testing"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/task"
)

// sittingOf has three tasks. Its cluster went down after 30 minutes, which keeps the clock still.
func sittingOf(goal string) exam.Sitting {
	sitting := exam.Sitting{Paper: exam.Paper{Goal: goal, Seed: 7}, Minutes: 120, Began: midday}
	for _, namespace := range []string{"andes", "fiji", "oslo"} {
		values := task.Values{"ns": namespace, "pod": "ledger"}
		sitting.Items = append(sitting.Items, exam.Item{Task: "label-a-pod", Weight: 100.0 / 3, Values: values, BestSeconds: 50})
	}
	sitting.WentDown(midday.Add(30 * time.Minute))
	return sitting
}

// onASheet opens the lab screen on a sitting, with the shell in focus.
func (d driver) onASheet(t *testing.T, sitting exam.Sitting) {
	e, err := session.NewExam(sitting, d.app.Course.Task)
	if err != nil {
		t.Fatal(err)
	}
	d.current.Lab = e.Sheet.Lab
	d.current.Exam = e
	d.current.Status = session.Status{State: session.Running, Lab: e.Sheet.Lab.ID, Cluster: "embedded", Handover: "mark", Exam: true}
	d.current.Watching = "mark"
	d.current.Shell = promptOnly(t)
	d.do(d.labScreen.Enter)
	d.keys("\at")
}

func inAnExamThen(typed string) route {
	return func(t *testing.T, d driver) {
		sitting := sittingOf("ckad")
		sitting.Flagged = []int{2}
		d.onASheet(t, sitting)
		d.keys(typed)
	}
}

func afterATaskOfPractice(t *testing.T, d driver) {
	sitting := sittingOf(exam.PracticeID)
	sitting.Turns = []exam.Turn{{Seconds: 42, Mark: &task.Mark{Earned: 1}}}
	d.onASheet(t, sitting)
}

func TestAnExamShowsNoObjectiveAndFillsAnyTerminal(t *testing.T) {
	a := openApp(t)
	for _, width := range []int{minWidth, 80, 100, 232} {
		for _, height := range []int{minHeight, 25, 60} {
			d := drive(t, a, width, height)
			inAnExamThen("")(t, d)
			for _, typed := range "obhdwplnztzs" {
				d.keys("\a" + string(typed))
				gotWidth, gotHeight := lipgloss.Size(d.View().Content)
				if gotWidth != width || gotHeight != height || strings.Contains(d.screen(), "It has its") {
					t.Errorf("at %dx%d, after %c:\n%s", width, height, typed, d.screen())
				}
			}
		}
	}
}

func TestAClickInTheListOpensThatTask(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	inAnExamThen("\al")(t, d)
	d.click(d.find(t, "3 33.3%"))
	d.expect(t, "oslo", "[Shell]", "Task 3 of 3")
}
