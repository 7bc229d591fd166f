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

// A Baseline is what the grader noted when it handed the cluster to the learner. It is stored as JSON.
type Baseline struct {
	Handover string                   `json:"handover"` // a mark in the audit log
	Objects  map[string][]fingerprint `json:"objects,omitempty"`
	Counters map[string]counter       `json:"counters,omitempty"`
}

// A Grader grades one lab on one cluster.
type Grader struct {
	lab        string
	objectives []Objective
	client     kubernetes.Interface
	dynamic    dynamic.Interface
	config     *rest.Config
	auditLog   func(context.Context) (io.ReadCloser, error)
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
		lab: lab, objectives: objectives, client: client, dynamic: anyKind, config: config,
		auditLog: func(ctx context.Context) (io.ReadCloser, error) { return provider.AuditLog(ctx, dir) },
	}, errors.Join(clientErr, dynamicErr)
}

// HandOver ends a lab's set-up. Whatever happens after it is the learner's doing, or the control plane's.
func (g *Grader) HandOver(ctx context.Context) (Baseline, error) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	baseline := Baseline{Objects: map[string][]fingerprint{}, Counters: map[string]counter{}}
	s, err := g.newScene(ctx)
	if err != nil {
		return baseline, err
	}
	for _, objective := range g.objectives {
		for _, c := range objective.Traffic {
			if baseline.Counters[c.String()], err = c.startCounting(s); err != nil {
				return baseline, err
			}
		}
		for _, c := range objective.Unchanged {
			baseline.Objects[c.Namespace] = c.fingerprints(s)
		}
	}
	baseline.Handover, err = g.markAuditLog(ctx)
	return baseline, errors.Join(s.err, err)
}

// Check grades the cluster, and waits within a bound while an objective is settling.
// It tells waiting what for. The error is that of ctx: any other failure is a verdict.
func (g *Grader) Check(ctx context.Context, baseline Baseline, waiting func(what string)) (Report, error) {
	deadline := time.Now().Add(patience)
	var previous []Verdict
	for {
		began := time.Now()
		report, quiet := g.round(ctx, baseline)
		if ctx.Err() != nil {
			return Report{}, context.Cause(ctx)
		}
		verdicts := report.verdicts()
		settling := slices.Index(verdicts, Settling)
		// A round is many reads, and no snapshot. Two that agree rule out a change in between.
		confirmed := slices.Equal(verdicts, previous)
		// A round that broke after a long wait would only do so again.
		hopeless := report.Verdict == Broken && (confirmed || time.Since(began) > requestLimit)
		if confirmed && quiet && settling < 0 || hopeless || time.Now().After(deadline) {
			return report, nil
		}
		if settling >= 0 {
			waiting(report.Objectives[settling].Observed)
		}
		previous = verdicts
		select {
		case <-ctx.Done():
		case <-time.After(roundPause):
		}
	}
}

func (g *Grader) round(ctx context.Context, baseline Baseline) (report Report, quiet bool) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	s, err := g.newScene(ctx)
	if err == nil {
		s.baseline = baseline
		s.trail, err = g.readTrail(ctx, baseline.Handover)
	}
	if err != nil {
		return Ungraded(g.lab, g.objectives, fmt.Errorf("the cluster cannot be examined: %w", err)), true
	}
	var results []Result
	for _, objective := range g.objectives {
		results = append(results, objective.grade(s))
	}
	last := s.trail.last(func(change) bool { return true })
	return newReport(g.lab, results), last == nil || s.trail.now.Sub(last.at) > quietTime
}
