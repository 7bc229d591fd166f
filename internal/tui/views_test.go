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
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/pane"
	labsession "github.com/podschool/podschool/internal/session"
)

func midRollout() sights {
	noon := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	old := []live.Pod{{Name: "web-6d4-a", Status: "Running", Node: "worker-1", Ready: true}, {Name: "web-6d4-b", Status: "Terminating", Node: "worker-2", Terminating: true}}
	broken := live.Pod{Name: "web-7f9-c", Status: "ErrImagePull", Node: "worker-1", Restarts: 2}
	return sights{
		glimpse: checkers.Glimpse{
			Report: checkers.Report{Lab: "lost-pod", Verdict: checkers.Failed, Objectives: []checkers.Result{
				{ID: "ready", Text: "Deployment web has all of its pods Ready", Verdict: checkers.Failed, Expected: "Ready pods", Observed: "1 of 2 are", Causes: []checkers.Cause{{
					Evidence: "Pod shop/web-7f9-c cannot pull its image", Why: "A container starts only from an image that its node can get.",
					Next: "kubectl -n shop describe pods web-7f9-c", Section: "pods/traps",
				}}},
				{ID: "kept", Text: "Service web is still there", Verdict: checkers.Passed},
				{ID: "lasts", Text: "It stands a rollout"},
			}},
			Undrilled: []string{"lasts"}, Began: noon, Changes: []checkers.Change{{At: noon.Add(5500 * time.Millisecond), What: "patch deployments.apps shop/web"}},
		},
		picture: live.Picture{
			Nodes: []live.Node{{Name: "worker-1", CPU: 70, Memory: 20, Pods: []live.Pod{old[0], broken}}, {Name: "worker-2", Trouble: "cordoned", CPU: 35, Memory: 10, Pods: old[1:]}},
			Namespaces: []live.Namespace{{
				Name: "shop", Services: []live.Service{{Name: "web", Pods: append(old[:2:2], broken)}},
				Owners: []live.Owner{{Kind: "Deployment", Name: "web", Ready: 1, Wanted: 2, Owners: []live.Owner{
					{Kind: "ReplicaSet", Name: "web-6d4", Ready: 1, Wanted: 1, Pods: old}, {Kind: "ReplicaSet", Name: "web-7f9", Wanted: 1, Pods: []live.Pod{broken}},
				}}},
			}},
			Events: []live.Event{
				{At: noon.Add(-time.Minute), Object: "pod/web-6d4-a", Text: "From before the lab began"},
				{At: noon.Add(5 * time.Second), Object: "deployment/web", Text: "Scaled up replica set web-7f9 from 0 to 1"},
				{At: noon.Add(7 * time.Second), Object: "pod/web-7f9-c", Text: "Error: ErrImagePull", Warning: true},
			},
		},
		traffic: []checkers.Traffic{{Service: "shop/web:80", Sent: 120, Lost: 3}},
		hints:   []labsession.ObjectiveHints{{Objective: "Deployment web has all of its pods Ready", Shown: []string{"Describe the new pod."}}},
		debrief: "## The cause\n\nThe new template named an image that does not exist.",
	}
}

// atTheBench is a running lab as the watches would report it, with the panel in focus and a program in the pane that has printed a prompt.
func (d driver) atTheBench(t *testing.T) *bench {
	lab, err := d.app.Course.Lab("lost-pod")
	if err != nil {
		t.Fatal(err)
	}
	b := d.bench
	d.status, b.following = labsession.Status{State: labsession.Running, Lab: lab.ID, Cluster: "embedded", Handover: "mark"}, "mark"
	b.lab, b.sights = lab, midRollout()
	b.shell, err = pane.Start(exec.Command("/bin/sh", "-c", `printf '(lab) $ '`), 80, 20, true)
	if err != nil {
		t.Fatal(err)
	}
	b.shell.Run(func() {})
	d.take(effect(func() { d.open(b) }))
	return b
}

// views has a way from the welcome to each screen.
func views() map[string]func(*testing.T, driver) {
	keys := func(typed string) func(*testing.T, driver) { return func(_ *testing.T, d driver) { d.keys(typed) } }
	atBench := func(typed string) func(*testing.T, driver) {
		return func(t *testing.T, d driver) {
			d.atTheBench(t)
			d.keys(typed)
		}
	}
	return map[string]func(*testing.T, driver){
		"welcome": keys(""), "home": keys("q"), "search": keys("q/trp"), "help": keys("\r?"),
		"reader": keys("\r"), "contents": keys("\rt"), "question": keys("\r\r12"), "preview": keys("qG\r"),
		"brief": atBench(""), "shell": atBench("s"), "objectives": atBench("o"), "picture": atBench("p"),
		"timeline": atBench("t"), "hints": atBench("h"), "debrief": atBench("d"), "question-reset": atBench("\ar"),
		"lobby": keys("qi"), "plan": keys("qld4 March 2027\r"), "today": keys("qld4 March 2027\rq"), "progress": keys("\r\r1qm"),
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
		"board": func(_ *testing.T, d driver) {
			d.atTheBoard()
			d.keys("j")
		},
		"gone": func(t *testing.T, d driver) {
			b := d.atTheBench(t)
			d.take(effect(func() {
				b.sync(standing{status: labsession.Status{State: labsession.Lost, Problem: "the cluster's API server crashed"}, lab: b.lab})
			}))
		},
		"bring-up": func(t *testing.T, d driver) {
			b, now := d.atTheBench(t), time.Now()
			b.closeShell()
			b.job = &job{rebuilds: true, cancel: func() {}, steps: []step{{"Starting the control plane", now.Add(-7 * time.Second)}, {"Setting the lab up", now}}, now: now.Add(2 * time.Second)}
			d.take(effect(b.enter))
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

func TestTheBenchFillsAnyTerminalExactly(t *testing.T) {
	course := openApp(t)
	for _, width := range []int{minWidth, 138, 139, 231, 232, 400} {
		for _, height := range []int{minHeight, 36, 37, 100} {
			d := drive(t, course, width, height)
			d.atTheBench(t)
			for _, typed := range "optzs" {
				d.keys(string(typed))
				if lipgloss.Height(d.View().Content) != height || lipgloss.Width(d.View().Content) != width || strings.Contains(d.screen(), " │…") {
					t.Errorf("at %dx%d, after %c:\n%s", width, height, typed, d.screen())
				}
			}
		}
	}
}
