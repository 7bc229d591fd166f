package tui

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/exp/golden"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/terminal"
)

// midRollout is a cluster in which a rollout is stuck on a bad image.
func midRollout() state.Live {
	began := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	return state.Live{
		Grade:   midRolloutGrade(began),
		Picture: midRolloutPicture(began),
		Traffic: []checkers.Traffic{{Service: "shop/web:80", Sent: 120, Lost: 3}},
		Hints: []session.ObjectiveHints{
			{Objective: "Deployment web has all of its pods Ready", Shown: []string{"Describe the new pod."}},
		},
		Debrief: "## The cause\n\nThe new template named an image that does not exist.",
	}
}

func midRolloutGrade(began time.Time) checkers.LiveGrade {
	cause := diagnose.Cause{
		Kind:     diagnose.Root,
		Evidence: "Pod shop/web-7f9-c cannot pull its image",
		Why:      "A container starts only from an image that its node can get.",
		Next:     "kubectl -n shop describe pods web-7f9-c",
		Section:  "pods/traps",
	}
	results := []checkers.Result{
		{
			ID: "ready", Text: "Deployment web has all of its pods Ready", Verdict: checkers.Failed,
			Expected: "Ready pods", Observed: "1 of 2 are", Causes: []diagnose.Cause{cause},
		},
		{ID: "kept", Text: "Service web is still there", Verdict: checkers.Passed},
		{ID: "lasts", Text: "It stands a rollout"},
	}
	return checkers.LiveGrade{
		Report:    checkers.Report{Lab: "lost-pod", Verdict: checkers.Failed, Objectives: results},
		Undrilled: []string{"lasts"},
		Began:     began,
		Changes:   []checkers.Change{{At: began.Add(5500 * time.Millisecond), What: "patch deployments.apps shop/web"}},
	}
}

func midRolloutPicture(began time.Time) live.Picture {
	ready := live.Pod{Name: "web-6d4-a", Status: "Running", Node: "worker-1", Ready: true}
	terminating := live.Pod{Name: "web-6d4-b", Status: "Terminating", Node: "worker-2", Terminating: true}
	broken := live.Pod{Name: "web-7f9-c", Status: "ErrImagePull", Node: "worker-1", Restarts: 2}
	deployment := live.Owner{Kind: "Deployment", Name: "web", Ready: 1, Desired: 2, ReplicaSets: []live.Owner{
		{Kind: "ReplicaSet", Name: "web-6d4", Ready: 1, Desired: 1, Pods: []live.Pod{ready, terminating}},
		{Kind: "ReplicaSet", Name: "web-7f9", Desired: 1, Pods: []live.Pod{broken}},
	}}
	return live.Picture{
		Nodes: []live.Node{
			{Name: "worker-1", CPU: 70, Memory: 20, Pods: []live.Pod{ready, broken}},
			{Name: "worker-2", Problem: "cordoned", CPU: 35, Memory: 10, Pods: []live.Pod{terminating}},
		},
		Namespaces: []live.Namespace{{
			Name:     "shop",
			Owners:   []live.Owner{deployment},
			Services: []live.Service{{Name: "web", Pods: []live.Pod{ready, terminating, broken}}},
		}},
		Events: []live.Event{
			{At: began.Add(-time.Minute), Object: "pod/web-6d4-a", Text: "From before the lab began"},
			{At: began.Add(5 * time.Second), Object: "deployment/web", Text: "Scaled up replica set web-7f9 from 0 to 1"},
			{At: began.Add(7 * time.Second), Object: "pod/web-7f9-c", Text: "Error: ErrImagePull", Warning: true},
		},
	}
}

// promptOnly is a shell that has printed its prompt, and has ended.
func promptOnly(t *testing.T) *terminal.Terminal {
	shell, err := terminal.Start(exec.Command("/bin/sh", "-c", `printf '(lab) $ '`), 80, 20, true)
	if err != nil {
		t.Fatal(err)
	}
	shell.Run(func() {})
	return shell
}

// inALab opens the lab screen on a running lab, as the watches would report it.
// The panel has the focus, and the shell has printed a prompt.
func (d driver) inALab(t *testing.T) {
	lostPod, err := d.app.Course.Lab("lost-pod")
	if err != nil {
		t.Fatal(err)
	}
	d.current.Lab = lostPod
	d.current.Status = session.Status{State: session.Running, Lab: lostPod.ID, Cluster: "embedded", Handover: "mark"}
	d.current.Watching = "mark"
	d.current.Live = midRollout()
	d.current.Shell = promptOnly(t)
	d.do(func() { d.window.Open(d.labScreen) })
}

// rebuildingJob looks like a start, and has no work.
func rebuildingJob() *state.Job {
	job := state.NewJob("Starting the lab", func() {})
	job.Rebuilds = true
	return job
}

// A route leads from the welcome to a screen.
type route func(*testing.T, driver)

func byKeys(typed string) route {
	return func(_ *testing.T, d driver) { d.keys(typed) }
}

func inALabThen(typed string) route {
	return func(t *testing.T, d driver) {
		d.inALab(t)
		d.keys(typed)
	}
}

// views has a route to each screen that has a golden view.
func views() map[string]route {
	return map[string]route{
		"welcome":  byKeys(""),
		"home":     byKeys("q"),
		"search":   byKeys("q/pods ownr"),
		"no-match": byKeys("q/(*zebra"),
		"help":     byKeys("\r?"),
		"reader":   byKeys("\r"),
		"contents": byKeys("\rt"),
		"question": byKeys("\r\r12"),
		"preview":  byKeys("qG\r"),
		"lobby":    byKeys("qi"),
		"plan":     byKeys("qld4 March 2027\r"),
		"goals":    byKeys("qlo"),
		"exam":     byKeys("qlo\rd4 March 2027\r"),
		"today":    byKeys("qld4 March 2027\rq"),
		"progress": byKeys("\r\r1qm"),

		"brief":          inALabThen(""),
		"shell":          inALabThen("s"),
		"objectives":     inALabThen("o"),
		"picture":        inALabThen("p"),
		"timeline":       inALabThen("t"),
		"hints":          inALabThen("h"),
		"debrief":        inALabThen("d"),
		"question-reset": inALabThen("\ar"),
		"section":        inALabThen("o\r"),
		"withheld": func(t *testing.T, d driver) {
			d.withPlantedCause(t)
			d.keys("o")
		},
		"passed": func(t *testing.T, d driver) {
			d.inALab(t)
			d.do(d.passTheLab)
		},
		"beside": func(t *testing.T, d driver) {
			d.keys("\r")
			d.inAPlayground(t)
			d.keys("s\al")
		},

		"exams":       byKeys("qe"),
		"exam-task":   inAnExamThen("\an"),
		"exam-list":   inAnExamThen("\al"),
		"exam-submit": inAnExamThen("\ac"),
		"practice":    afterATaskOfPractice,

		"spoken": func(t *testing.T, d driver) {
			d.inAnInterview(t, followUp)
			d.keys("\r2")
		},
		"number": func(t *testing.T, d driver) {
			d.inAnInterview(t, number)
			d.keys("10\r")
		},
		"incident": func(t *testing.T, d driver) { d.inAnIncident(t) },
		"cause": func(t *testing.T, d driver) {
			d.inAnIncident(t)
			d.keys("\ac3")
		},
		"class-home": func(_ *testing.T, d driver) { d.inAClass("") },
		"class":      func(_ *testing.T, d driver) { d.inAClass("c") },
		"board": func(t *testing.T, d driver) {
			d.atTheBoard(t)
			d.keys("j")
		},
		"gone": func(t *testing.T, d driver) {
			d.inALab(t)
			lost := session.Status{State: session.Lost, Problem: "the cluster's API server crashed"}
			d.do(func() { d.labScreen.Sync(state.LabRecord{Status: lost, Lab: d.current.Lab}) })
		},
		"bring-up": func(t *testing.T, d driver) {
			d.inALab(t)
			d.labScreen.CloseShell()
			job := rebuildingJob()
			job.Steps = []state.Step{
				{Text: "Starting the control plane", Began: job.Now.Add(-9 * time.Second)},
				{Text: "Setting the lab up", Began: job.Now.Add(-2 * time.Second)},
			}
			d.current.Job = job
			d.do(d.labScreen.Enter)
			d.keys("k get pods\r")
		},
	}
}

// To record the views anew: go test ./internal/tui -run Views -update
func TestViews(t *testing.T) {
	for name, reach := range views() {
		for _, size := range [][2]int{{80, 24}, {160, 48}} {
			t.Run(fmt.Sprintf("%s-%dx%d", name, size[0], size[1]), func(t *testing.T) {
				d := drive(t, openApp(t), size[0], size[1])
				reach(t, d)
				golden.RequireEqual(t, d.screen())
			})
		}
	}
}

func TestTheLabScreenFillsAnyTerminalExactly(t *testing.T) {
	a := openApp(t)
	for _, width := range []int{minWidth, 99, 100, 139, 231, 232, 400} {
		for _, height := range []int{minHeight, 36, 37, 100} {
			d := drive(t, a, width, height)
			d.inALab(t)
			for _, typed := range "optzs" {
				d.keys(string(typed))
				gotWidth, gotHeight := lipgloss.Size(d.View().Content)
				if gotWidth != width || gotHeight != height || strings.Contains(d.screen(), " │…") {
					t.Errorf("at %dx%d, after %c:\n%s", width, height, typed, d.screen())
				}
			}
		}
	}
}
