package checkers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/plain"
)

const (
	// patience outlasts the namespace controller's back-off of 60 s, and a pod's grace period after it.
	patience     = 2 * time.Minute
	requestLimit = 15 * time.Second
	roundLimit   = 2 * time.Minute
	roundPause   = 300 * time.Millisecond
	// quietTime lets controllers and kube-proxy notice the learner's last change.
	quietTime = 2 * time.Second
)

// A Grader grades one lab on one cluster.
type Grader struct {
	lab, dir   string
	objectives []Objective
	client     kubernetes.Interface
	dynamic    dynamic.Interface
	config     *rest.Config
	auditLog   func(context.Context) (io.ReadCloser, error)
	liveRuns   runCache
}

// NewGrader connects to the cluster in dir.
func NewGrader(lab string, objectives []Objective, provider cluster.Provider, dir string) (*Grader, error) {
	_, config, err := blueprint.Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		return nil, err
	}
	config.Timeout = requestLimit
	client, clientErr := kubernetes.NewForConfig(config)
	anyKind, dynamicErr := dynamic.NewForConfig(config)
	return &Grader{
		lab: lab, dir: dir, objectives: objectives, client: client, dynamic: anyKind, config: config,
		auditLog: func(ctx context.Context) (io.ReadCloser, error) { return provider.AuditLog(ctx, dir) },
	}, errors.Join(clientErr, dynamicErr)
}

// Check grades the cluster, and then runs the drills of the objectives that are met so far.
// It tells waiting what it waits for. The error is that of ctx: any other failure is a verdict.
func (g *Grader) Check(ctx context.Context, baseline Baseline, waiting func(what string)) (Report, error) {
	lock := g.drillLock()
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, roundPause); err != nil {
		return Ungraded(g.lab, g.objectives, err), context.Cause(ctx)
	}
	if g.drillInterrupted() {
		waiting("the cluster is being put back after an interrupted drill")
		g.undoInterrupted(ctx, baseline)
	}
	report, seen, err := g.settle(ctx, baseline, waiting)
	if err != nil {
		return report, err
	}
	drilled := drillRecord{Changes: len(seen.changes), Results: map[string]Result{}}
	for i, objective := range g.objectives {
		if len(objective.Drills) > 0 && report.Objectives[i].Verdict == Passed {
			report.Objectives[i] = g.drill(ctx, baseline, objective, waiting)
			drilled.Results[objective.ID] = report.Objectives[i]
		}
	}
	if ctx.Err() == nil {
		drilled.save(g.dir)
	}
	return newReport(g.lab, report.Objectives), context.Cause(ctx)
}

func (g *Grader) drill(ctx context.Context, baseline Baseline, objective Objective, waiting func(what string)) Result {
	s, err := g.survey(ctx, baseline)
	if err != nil {
		return objective.broken(err)
	}
	result := objective.drill(s, waiting)
	after, err := g.readWholeTrail(ctx, baseline.Handover)
	if err == nil && len(after.changes) > len(s.trail.changes) {
		err = fmt.Errorf("the cluster was changed during the drill (%s); check again", after.latest())
	}
	if err != nil {
		return objective.broken(err)
	}
	return result
}

// Changes lists what the learner has changed since the handover, in order.
func (g *Grader) Changes(ctx context.Context, baseline Baseline) (lines []string, err error) {
	t, err := g.readTrail(ctx, baseline.Handover)
	for _, c := range t.changes {
		lines = append(lines, plain.Line(c.String()))
	}
	return lines, err
}

// settle grades in rounds, and waits within a bound while an objective is settling.
func (g *Grader) settle(ctx context.Context, baseline Baseline, waiting func(what string)) (Report, trail, error) {
	deadline := time.Now().Add(patience)
	nextRetry := time.Now().Add(retryPeriod)
	var previous []Verdict
	for {
		began := time.Now()
		report, seen := g.round(ctx, baseline, nil)
		if ctx.Err() != nil {
			return Report{}, seen, context.Cause(ctx)
		}
		last := seen.latest()
		quiet := last == nil || began.Sub(last.at)+seen.skew > quietTime
		verdicts := report.verdicts()
		settling := slices.Index(verdicts, Settling)
		// A round is many reads, and no snapshot. Two that agree rule out a change in between.
		confirmed := slices.Equal(verdicts, previous)
		// A round that could not examine the cluster after a long wait would only fail again.
		hopeless := report.unexamined() && (confirmed || time.Since(began) > requestLimit)
		if confirmed && quiet && settling < 0 || hopeless || time.Now().After(deadline) {
			return report, seen, nil
		}
		if settling >= 0 && time.Now().After(nextRetry) {
			g.retryRefusedPods(ctx)
			nextRetry = time.Now().Add(retryPeriod)
		}
		first := previous == nil
		previous = verdicts
		if settling >= 0 {
			waiting(report.Objectives[settling].Observed)
		} else if first && quiet && report.Verdict != Broken {
			continue // There is nothing to wait for.
		}
		if err := await.Pause(ctx, roundPause); err != nil {
			return Report{}, seen, err
		}
	}
}

// round grades each objective once. With a cache, it may reuse what scripts printed in an earlier round.
func (g *Grader) round(ctx context.Context, baseline Baseline, cache *runCache) (Report, trail) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	s, err := g.survey(ctx, baseline)
	if err != nil {
		return Ungraded(g.lab, g.objectives, err), trail{}
	}
	s.runs = cache
	var results []Result
	for _, objective := range g.objectives {
		results = append(results, objective.grade(s))
	}
	return newReport(g.lab, results), s.trail
}

// survey is a scene that knows what the learner has done.
func (g *Grader) survey(ctx context.Context, baseline Baseline) (*scene, error) {
	s, err := g.newScene(ctx)
	if err == nil {
		s.baseline = baseline
		s.trail, err = g.readWholeTrail(ctx, baseline.Handover)
	}
	if err != nil {
		return nil, fmt.Errorf("the cluster cannot be examined: %w", err)
	}
	return s, nil
}
