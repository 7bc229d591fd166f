package labs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
)

const (
	// diagnosisTimeout outlasts the time that the diagnosis gives a pod to start.
	diagnosisTimeout = diagnose.StartPatience + time.Minute
	diagnosisPause   = time.Second
)

// A Trial is a lab that is set up for a proof. Its errors wrap ErrFaulty if the lab is to blame.
type Trial struct {
	lab      *Lab
	provider cluster.Provider
	dir      string
	baseline check.Baseline
	grader   *checkers.Grader
}

// Try sets a variant up on a fresh cluster in dir, which it deletes afterwards.
func (l *Lab) Try(ctx context.Context, provider cluster.Provider, dir, variant string, try func(Trial) error) error {
	t := Trial{lab: l, provider: provider, dir: dir}
	var err error
	t.baseline, err = l.SetUp(ctx, provider, dir, variant, func(string) {})
	if err == nil {
		t.grader, err = checkers.NewGrader(l.ID, l.Objectives, provider, dir)
	}
	if err == nil {
		err = try(t)
	}
	return errors.Join(err, provider.Delete(context.WithoutCancel(ctx), dir))
}

// Run runs a script as the learner.
func (t Trial) Run(ctx context.Context, name, text string) error {
	script, err := parseShell(name, text)
	if err == nil {
		err = t.run(ctx, script)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrFaulty, err)
	}
	return nil
}

func (t Trial) run(ctx context.Context, script *syntax.File) error {
	sh := shell{
		kubeconfig: cluster.Kubeconfig(t.dir),
		dir:        filepath.Join(t.dir, learnerFiles),
		podschool:  t.lab.podschoolCommand(t.provider, t.dir, SwitchNode),
		subprocess: t.lab.Pack.Name != "",
	}
	if err := os.MkdirAll(sh.dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(sh.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if _, err := t.lab.HandOutFiles(root); err != nil {
		return err
	}
	return sh.run(ctx, script)
}

// Only is the trial with just one of the lab's objectives, which is quicker to check.
func (t Trial) Only(id string) Trial {
	for _, objective := range t.lab.Objectives {
		if objective.ID == id {
			t.grader = t.grader.Only(objective)
		}
	}
	return t
}

// ExpectPass runs a check.
func (t Trial) ExpectPass(ctx context.Context) error {
	report, err := t.grader.Check(ctx, t.baseline, func(string) {})
	if err != nil || report.Verdict == checkers.Passed {
		return err
	}
	return verdictOnLab(report, fmt.Errorf("expected a pass, but %s", summary(report)))
}

// ExpectFailure runs a check, and wants an objective to fail, with a cause unless that is empty.
func (t Trial) ExpectFailure(ctx context.Context, objective, cause string) error {
	report, err := t.grader.Check(ctx, t.baseline, func(string) {})
	if err != nil {
		return err
	}
	return verdictOnLab(report, failure{Fails: objective, Cause: cause}.shownBy(report))
}

// AwaitRoots waits until `why` names one of some causes first.
func (t Trial) AwaitRoots(ctx context.Context, roots []string) error {
	return t.awaitDiagnosis(ctx, fmt.Sprintf("to name one of %s first", roots), func(causes []diagnose.Cause) bool {
		return len(causes) > 0 && slices.ContainsFunc(roots, causes[0].Is)
	})
}

// AwaitOnlyRoots waits until `why` gives no root cause but these.
func (t Trial) AwaitOnlyRoots(ctx context.Context, roots []string) error {
	isFalse := func(c diagnose.Cause) bool { return c.Kind == diagnose.Root && !slices.ContainsFunc(roots, c.Is) }
	return t.awaitDiagnosis(ctx, fmt.Sprintf("to name no root but %s", roots), func(causes []diagnose.Cause) bool {
		return !slices.ContainsFunc(causes, isFalse)
	})
}

// AwaitSilence waits until `why` finds nothing.
func (t Trial) AwaitSilence(ctx context.Context) error {
	return t.awaitDiagnosis(ctx, "to find nothing", func(causes []diagnose.Cause) bool { return len(causes) == 0 })
}

func (t Trial) awaitDiagnosis(ctx context.Context, expected string, holds func([]diagnose.Cause) bool) error {
	began := time.Now()
	for {
		diagnosis, err := t.grader.Why(ctx, t.baseline, "", "")
		switch {
		case err != nil:
			return err
		case holds(diagnosis.Causes):
			return nil
		case time.Since(began) > diagnosisTimeout:
			return fmt.Errorf("%w: expected `why` %s, but it gives %d causes%s", ErrFaulty, expected, len(diagnosis.Causes), listCauses(diagnosis.Causes))
		}
		if err := await.Pause(ctx, max(diagnosisPause, time.Since(began)/5)); err != nil {
			return err
		}
	}
}
