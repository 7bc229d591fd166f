package checkers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/drill"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/plain"
)

const (
	// settleLimit outlasts the namespace controller's back-off of 60 s, and a pod's grace period after it.
	settleLimit = 2 * time.Minute
	roundLimit  = 2 * time.Minute
	roundPause  = 300 * time.Millisecond
	// longestPause keeps a long wait from costing much CPU.
	longestPause = 1500 * time.Millisecond
)

// A Grader grades one lab on one cluster.
type Grader struct {
	lab         string
	objectives  []Objective
	cluster     *snapshot.Cluster
	log         *audit.Log
	liveScripts check.ScriptCache
}

// NewGrader connects to the cluster in dir.
func NewGrader(lab string, objectives []Objective, provider cluster.Provider, dir string) (*Grader, error) {
	connection, err := snapshot.Connect(dir)
	if err != nil {
		return nil, err
	}
	connection.EnteredNodes = func() []cluster.Node { return cluster.EnteredNodes(provider, dir) }
	log := audit.NewLog(connection, func(ctx context.Context, offset int64) (io.ReadCloser, error) {
		return provider.AuditLog(ctx, dir, offset)
	})
	return &Grader{lab: lab, objectives: objectives, cluster: connection, log: log}, nil
}

// Only is a grader for one of the objectives, on the same connection.
func (g *Grader) Only(objective Objective) *Grader {
	return &Grader{lab: g.lab, objectives: []Objective{objective}, cluster: g.cluster, log: g.log}
}

// HandOver ends a lab's set-up. Whatever happens after it is the learner's doing, or the control plane's.
func (g *Grader) HandOver(ctx context.Context) (check.Baseline, error) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	s, err := snapshot.New(ctx, g.cluster)
	if err != nil {
		return check.Baseline{}, err
	}
	in := check.NewInput(s, check.NewBaseline(), audit.History{})
	in.Baseline.System = in.Diagnoser.SystemFingerprints()
	for _, objective := range g.objectives {
		objective.Record(in)
		for _, spec := range objective.Drills {
			spec.Record(in)
		}
		if err := in.Err(); err != nil {
			return check.Baseline{}, fmt.Errorf("objective %s: %w", objective.ID, err)
		}
	}
	in.Baseline.Handover, err = g.log.Mark(ctx)
	return in.Baseline, errors.Join(in.Err(), err)
}

// Check grades the cluster, and then runs the drills of the objectives that are met so far.
// It tells waiting what it waits for. The error is that of ctx: any other failure is a verdict.
func (g *Grader) Check(ctx context.Context, baseline check.Baseline, waiting func(what string)) (Report, error) {
	lock := drill.Lock(g.cluster.Dir)
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, roundPause); err != nil {
		return Ungraded(g.lab, g.objectives, err), context.Cause(ctx)
	}
	if drill.Interrupted(g.cluster.Dir) {
		waiting("the cluster is being put back after an interrupted drill")
		g.undoInterrupted(ctx, baseline)
	}
	report, history, err := g.settle(ctx, baseline, waiting)
	if err != nil {
		return report, err
	}
	drilled := drillRecord{Changes: len(history.Changes), Results: map[string]Result{}}
	for i, objective := range g.objectives {
		if len(objective.Drills) > 0 && report.Objectives[i].Verdict == Passed {
			report.Objectives[i] = g.runDrills(ctx, baseline, objective, waiting)
			drilled.Results[objective.ID] = report.Objectives[i]
		}
	}
	if ctx.Err() == nil {
		drilled.save(g.cluster.Dir)
	}
	return newReport(g.lab, report.Objectives), context.Cause(ctx)
}

// Settle is Check with no drills. An objective that has some is passed once its other checks are met.
func (g *Grader) Settle(ctx context.Context, baseline check.Baseline) (Report, error) {
	report, _, err := g.settle(ctx, baseline, func(string) {})
	return report, err
}

// undoInterrupted reports no failure. The next drill tries again, and reports that.
func (g *Grader) undoInterrupted(ctx context.Context, baseline check.Baseline) {
	if in, err := g.input(ctx, baseline); err == nil {
		drill.UndoInterrupted(in)
	}
}

func (g *Grader) runDrills(ctx context.Context, baseline check.Baseline, objective Objective, waiting func(what string)) Result {
	in, err := g.input(ctx, baseline)
	if err != nil {
		return objective.broken(err)
	}
	result := objective.runDrills(in, waiting)
	after, err := g.log.ReadWhole(ctx, baseline.Handover)
	if err != nil {
		return objective.broken(err)
	}
	if len(after.Changes) > len(in.History.Changes) {
		return objective.broken(fmt.Errorf("the cluster was changed during the drill (%s); check again", after.Latest()))
	}
	return result
}

// settle grades in rounds, and waits within a bound while an objective is settling.
func (g *Grader) settle(ctx context.Context, baseline check.Baseline, waiting func(what string)) (Report, audit.History, error) {
	started := time.Now()
	nextRetry := started.Add(retryPeriod)
	var previous []Verdict
	for {
		began := time.Now()
		report, history := g.round(ctx, baseline, nil)
		if ctx.Err() != nil {
			return Report{}, history, context.Cause(ctx)
		}
		verdicts := report.verdicts()
		settling := slices.Index(verdicts, Settling)
		untilQuiet := untilQuiet(history, began)
		// A round is many reads, and no snapshot. Two that agree rule out a change in between.
		confirmed := slices.Equal(verdicts, previous)
		final := confirmed && untilQuiet <= 0 && settling < 0
		// A round that could not examine the cluster after a long wait would only fail again.
		hopeless := report.unexamined() && (confirmed || time.Since(began) > snapshot.RequestTimeout)
		if final || hopeless || time.Since(started) > settleLimit {
			return report, history, nil
		}
		pause := max(roundPause, untilQuiet-time.Since(began))
		if settling >= 0 {
			waiting(report.Objectives[settling].Observed)
			pause = min(max(roundPause, time.Since(started)/5), longestPause)
		} else if previous == nil && untilQuiet <= 0 && report.Verdict != Broken {
			pause = 0 // There is nothing to wait for.
		}
		if settling >= 0 && time.Now().After(nextRetry) {
			g.wakeControllers(ctx)
			nextRetry = time.Now().Add(retryPeriod)
		}
		previous = verdicts
		if err := await.Pause(ctx, pause); err != nil {
			return Report{}, history, err
		}
	}
}

// untilQuiet is how long after a moment the controllers will have had time to notice the learner's last change.
func untilQuiet(history audit.History, moment time.Time) time.Duration {
	last := history.Latest()
	if last == nil {
		return 0
	}
	return check.QuietTime - moment.Sub(last.At) - history.Skew
}

// round grades each objective once. With a cache, it may reuse what scripts printed in an earlier round.
func (g *Grader) round(ctx context.Context, baseline check.Baseline, scripts *check.ScriptCache) (Report, audit.History) {
	report, history := g.gradeThroughAPI(ctx, baseline, scripts)
	if report.Verdict == Broken {
		report = explainOutage(report, g.inspectMachines(ctx))
	}
	return report, history
}

func (g *Grader) gradeThroughAPI(ctx context.Context, baseline check.Baseline, scripts *check.ScriptCache) (Report, audit.History) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	in, err := g.input(ctx, baseline)
	if err != nil {
		return Ungraded(g.lab, g.objectives, err), audit.History{}
	}
	in.Scripts = scripts
	var results []Result
	for _, objective := range g.objectives {
		results = append(results, objective.grade(in))
	}
	return newReport(g.lab, results), in.History
}

// input takes a snapshot, and reads what the learner has done.
func (g *Grader) input(ctx context.Context, baseline check.Baseline) (*check.Input, error) {
	s, err := snapshot.New(ctx, g.cluster)
	if err != nil {
		return nil, fmt.Errorf("the cluster cannot be examined: %w", err)
	}
	history, err := g.log.ReadWhole(ctx, baseline.Handover)
	if err != nil {
		return nil, fmt.Errorf("the cluster cannot be examined: %w", err)
	}
	return check.NewInput(s, baseline, history), nil
}

// Why diagnoses a target or a namespace, as diagnose.Diagnoser's Why does.
func (g *Grader) Why(ctx context.Context, baseline check.Baseline, target, namespace string) (diagnose.Diagnosis, error) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	in, err := g.input(ctx, baseline)
	if err != nil {
		if causes := g.inspectMachines(ctx).Outage(); causes != nil {
			return diagnose.Diagnosis{Causes: causes, NotExamined: []string{}, NotTried: []string{}}, nil
		}
		return diagnose.Diagnosis{}, err
	}
	diagnosis := in.Diagnoser.Why(target, namespace)
	return diagnosis, in.Err()
}

// History is what the learner has read and changed since the handover.
func (g *Grader) History(ctx context.Context, baseline check.Baseline) (audit.History, error) {
	return g.log.Read(ctx, baseline.Handover)
}

// Changes lists what the learner has changed since the handover, in order.
func (g *Grader) Changes(ctx context.Context, baseline check.Baseline) ([]string, error) {
	history, err := g.log.Read(ctx, baseline.Handover)
	var lines []string
	for _, change := range history.Changes {
		lines = append(lines, plain.Line(change.Entry()))
	}
	return lines, err
}

// Activities lists what the learner looked at and changed, up to their last change.
func (g *Grader) Activities(ctx context.Context, baseline check.Baseline) ([]string, error) {
	history, err := g.log.Read(ctx, baseline.Handover)
	return history.Activities(), err
}

// Gist names a cause in a few words, as in "a Service that selects nothing". It is empty for an id that the grader does not know.
// It is here, since only this package links every definition.
func Gist(id string) string {
	mechanism, _ := diagnose.FindMechanism(id)
	return mechanism.Gist
}

// CauseIDs lists every cause that the grader knows.
func CauseIDs() []string {
	var ids []string
	for _, mechanism := range diagnose.Mechanisms() {
		ids = append(ids, mechanism.ID)
	}
	return ids
}
