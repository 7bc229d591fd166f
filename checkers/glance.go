package checkers

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/plain"
)

// A Glimpse is a lab as it stands, with no drill run.
type Glimpse struct {
	// Report has the last drill's result for an objective whose other checks are met, and no verdict before the first.
	Report Report
	// Undrilled are the objectives that only a drill can decide, and that have had none since the learner's last change.
	Undrilled []string
	Began     time.Time
	Changes   []Change
}

// A Change is one write by the learner.
type Change struct {
	At   time.Time
	What string
}

// Glance grades the cluster once, and runs no drill. It first puts back what the drill of a killed check left.
func (g *Grader) Glance(ctx context.Context, baseline Baseline) Glimpse {
	g.undoIfAbandoned(ctx, baseline)
	var cache *runCache
	if slices.ContainsFunc(g.objectives, Objective.countsQueries) {
		cache = &g.liveRuns
	}
	report, seen := g.round(ctx, baseline, cache)
	glimpse, drilled := Glimpse{Began: seen.began}, loadDrills(g.dir)
	for _, c := range seen.changes {
		glimpse.Changes = append(glimpse.Changes, Change{c.at, plain.Line(c.what())})
	}
	for i, objective := range g.objectives {
		if len(objective.Drills) == 0 || report.Objectives[i].Verdict != Passed {
			continue
		}
		result, known := drilled.Results[objective.ID]
		if !known {
			result = Result{ID: objective.ID, Text: objective.Text}
		}
		report.Objectives[i] = result
		if !known || result.Verdict == Broken || drilled.Changes != len(seen.changes) {
			glimpse.Undrilled = append(glimpse.Undrilled, objective.ID)
		}
	}
	glimpse.Report = report
	if report.Verdict != Broken {
		glimpse.Report = newReport(g.lab, report.Objectives)
	}
	return glimpse
}

// A drillRecord is what the last check's drills found, and after how many of the learner's changes.
type drillRecord struct {
	Changes int
	Results map[string]Result
}

const drillFile = "drills.json"

// save may fail: no grade rests on the record.
func (r drillRecord) save(dir string) {
	if encoded, err := json.Marshal(r); err == nil {
		_ = renameio.WriteFile(filepath.Join(dir, drillFile), encoded, 0o600)
	}
}

// loadDrills finds nothing before the first check.
func loadDrills(dir string) (r drillRecord) {
	if encoded, err := os.ReadFile(filepath.Join(dir, drillFile)); err == nil {
		_ = json.Unmarshal(encoded, &r)
	}
	return r
}

// Inputs lists the files that a glance reads, which no watch on the cluster covers.
func (g *Grader) Inputs() []string {
	files := []string{filepath.Join(g.dir, drillFile), cluster.Kubeconfig(g.dir)}
	for _, objective := range g.objectives {
		if objective.TakesAnswer() {
			files = append(files, answerFile(g.dir, objective.ID))
		}
	}
	return files
}

// Traffic is the count of the requests that the grader sends a Service.
type Traffic struct {
	Service    string // NAMESPACE/NAME:PORT
	Sent, Lost int
}

// Traffic leaves out a counter that cannot be read, which its objective explains.
func (g *Grader) Traffic(ctx context.Context, baseline Baseline) (all []Traffic) {
	for _, service := range slices.Sorted(maps.Keys(baseline.Counters)) {
		if tally, err := baseline.Counters[service].tally(ctx, g); err == nil {
			all = append(all, Traffic{service, tally.Sent, tally.Lost})
		}
	}
	return all
}
