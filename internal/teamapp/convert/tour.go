package convert

import (
	"fmt"
	"slices"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/teamapp"
)

// A tour is what the first chapter and its lab say of an app.
type tour struct {
	App       *teamapp.App
	Diagram   string
	Questions []question
	Metrics   bool
}

func newTour(app *teamapp.App) tour {
	return tour{
		App:       app,
		Diagram:   diagram(app),
		Questions: questionsOn(app),
		Metrics:   len(teamapp.All[*autoscalingv2.HorizontalPodAutoscaler](app.Objects)) > 0,
	}
}

// LastQuestion is for a wrong answer.
func (t tour) LastQuestion() question { return t.Questions[len(t.Questions)-1] }

// ServicesOf has each of a workload's Services, with its ports.
func (t tour) ServicesOf(w teamapp.Workload) []string {
	var all []string
	for _, service := range teamapp.All[*corev1.Service](t.App.Objects) {
		var ports []string
		for _, port := range service.Spec.Ports {
			ports = append(ports, fmt.Sprint(port.Port))
		}
		if w.IsSelectedBy(service) {
			all = append(all, "`"+strings.TrimSuffix(service.Name+":"+strings.Join(ports, ","), ":")+"`")
		}
	}
	return all
}

// Counts says how many objects there are of each kind that makes no pods.
func (t tour) Counts() []string {
	var kinds []string
	count := map[string]int{}
	for _, o := range t.App.Objects {
		if kind := teamapp.KindOf(o); len(teamapp.Objects{o}.Workloads()) == 0 {
			kinds = append(kinds, kind)
			count[kind]++
		}
	}
	var lines []string
	for _, kind := range slices.Compact(kinds) {
		lines = append(lines, fmt.Sprintf("%s | %d", kind, count[kind]))
	}
	return lines
}

// diagram draws a tree below each workload that nobody calls. It opens each workload once.
func diagram(app *teamapp.App) string {
	d := drawing{app: app, opened: map[teamapp.Object]bool{}}
	isCalled := func(w teamapp.Workload) bool {
		return slices.ContainsFunc(app.Calls, func(call teamapp.Call) bool { return w.IsSelectedBy(call.Service) })
	}
	for _, wantCalled := range []bool{false, true} { // Those of a ring are all called.
		for _, w := range app.Objects.Workloads() {
			if isCalled(w) == wantCalled && !d.opened[w.Object] {
				d.lines = append(d.lines, app.Objects.NameOf(w.Object))
				d.open(w, "")
			}
		}
	}
	return strings.Join(d.lines, "\n")
}

type drawing struct {
	app    *teamapp.App
	opened map[teamapp.Object]bool
	lines  []string
}

func (d *drawing) open(w teamapp.Workload, indent string) {
	d.opened[w.Object] = true
	calls := d.app.CallsOf(w)
	for i, call := range calls {
		branch := "├─▶ "
		below := "│   "
		if i == len(calls)-1 {
			branch = "└─▶ "
			below = "    "
		}
		for _, callee := range d.app.Objects.Selected(call.Service) {
			line := indent + branch + d.app.Objects.NameOf(callee.Object)
			if !d.opened[callee.Object] {
				d.lines = append(d.lines, line)
				d.open(callee, indent+below)
				continue
			}
			if len(d.app.CallsOf(callee)) > 0 {
				line += " (see above)"
			}
			d.lines = append(d.lines, line)
		}
	}
}
