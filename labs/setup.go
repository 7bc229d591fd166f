package labs

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"
	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/ingress"
	"github.com/podschool/podschool/internal/nodeguard"
	"github.com/podschool/podschool/internal/operators"
)

const (
	setupDir     = "setup"
	faultTimeout = 3 * time.Minute
)

// Needs describes the lab's cluster, without its folder and its progress callback.
func (l *Lab) Needs() cluster.Spec {
	return cluster.Spec{Workers: l.workers, Metrics: l.metrics, Images: l.Pack.Images, Guarded: l.Pack.Name != "", CRDs: operators.CRDs(l.operators)}
}

// SetUp makes a fresh cluster in dir, plants a variant's fault, and returns once
// the grader sees it. The caller deletes the cluster, also after an error.
// The program must be podschool, whose linked kubectl runs the steps.
func (l *Lab) SetUp(ctx context.Context, provider cluster.Provider, dir, variant string, progress func(step string)) (check.Baseline, error) {
	planted, ok := l.variant(variant)
	if !ok {
		return check.Baseline{}, fmt.Errorf("lab %s has no variant %q", l.ID, variant)
	}
	if err := l.createCluster(ctx, provider, dir, progress); err != nil {
		return check.Baseline{}, err
	}
	grader, err := checkers.NewGrader(l.ID, l.Objectives, provider, dir)
	if err != nil {
		return check.Baseline{}, err
	}
	if !l.Graded() {
		progress("Setting the playground up")
		if err := ingress.Install(ctx, dir); err != nil {
			return check.Baseline{}, err
		}
		if l.stage != nil {
			err = l.stage(ctx, dir)
		} else {
			err = l.runSteps(ctx, provider, dir, planted)
		}
		if err != nil {
			return check.Baseline{}, err
		}
		return grader.HandOver(ctx)
	}
	if l.ingress {
		progress("Starting the ingress controller")
		if err := ingress.InstallAndWait(ctx, dir); err != nil {
			return check.Baseline{}, err
		}
	}
	progress("Setting the lab up")
	if err := l.runSteps(ctx, provider, dir, planted); err != nil {
		return check.Baseline{}, err
	}
	if err := l.setTasksUp(ctx, provider, dir); err != nil {
		return check.Baseline{}, err
	}
	if !l.IsSheet() {
		progress("Waiting for the fault to show")
	}
	baseline, err := grader.HandOver(ctx)
	if errors.Is(err, check.ErrNotSetUp) {
		return baseline, fmt.Errorf("%w: %w", ErrFaulty, err)
	}
	if err != nil || l.IsSheet() {
		return baseline, err
	}
	if err := l.plantFault(ctx, provider, dir, variant); err != nil {
		return baseline, err
	}
	if err := l.awaitFault(ctx, grader, baseline, planted); err != nil || len(planted.Roots) == 0 {
		return baseline, err
	}
	return baseline, Trial{lab: l, grader: grader, baseline: baseline}.AwaitRoots(ctx, planted.Roots)
}

func (l *Lab) createCluster(ctx context.Context, provider cluster.Provider, dir string, progress func(step string)) error {
	spec := l.Needs()
	spec.Dir = dir
	spec.Progress = progress
	if err := provider.Create(ctx, spec); err != nil {
		return fmt.Errorf("the %s cluster did not start: %w", provider.Name(), err)
	}
	if spec.Guarded {
		return nodeguard.Install(ctx, dir)
	}
	return nil
}

func (l *Lab) awaitFault(ctx context.Context, grader *checkers.Grader, baseline check.Baseline, planted variant) error {
	index := slices.IndexFunc(l.Objectives, func(o checkers.Objective) bool { return o.ID == planted.Fails })
	faulty := l.Objectives[index]
	if faulty.OnlyDrills() {
		return nil // A drill makes its own fault show.
	}
	grader = grader.Only(faulty) // The other objectives' drills would only make the start slow.
	ctx, cancel := await.Within(ctx, faultTimeout)
	defer cancel()
	if planted.shownBy(grader.GradeLive(ctx, baseline).Report) == nil {
		return nil // A check would look twice, which is slow where requests time out.
	}
	return await.Success(ctx, func() error {
		report, err := grader.Check(ctx, baseline, func(string) {})
		if err != nil {
			return err
		}
		return verdictOnLab(report, planted.shownBy(report))
	})
}

func (l *Lab) stepsShell(provider cluster.Provider, dir string) shell {
	sh := shell{
		kubeconfig: cluster.GraderKubeconfig(dir),
		dir:        filepath.Join(dir, setupDir, l.stepsDir),
		podschool:  l.podschoolCommand(provider, dir, setPower),
		subprocess: l.Pack.Name != "",
	}
	if l.Needs().Guarded {
		sh.kubeconfig = blueprint.StepsKubeconfig(dir)
	}
	return sh
}

func (l *Lab) extractSteps(provider cluster.Provider, dir string) error {
	target := l.stepsShell(provider, dir).dir
	if err := l.folder.extract(setupDir, target); err != nil {
		return err
	}
	return l.folder.extract(learnerFiles, filepath.Join(target, learnerFiles))
}

func (l *Lab) runSteps(ctx context.Context, provider cluster.Provider, dir string, planted variant) error {
	if err := l.extractSteps(provider, dir); err != nil {
		return err
	}
	if err := l.folder.publishCharts(dir); err != nil {
		return err
	}
	operatorScript := operators.Script(slices.Concat(l.operators, planted.Operators))
	install, err := syntax.NewParser().Parse(strings.NewReader(operatorScript), "operators")
	if err != nil {
		return err
	}
	if err := l.stepsShell(provider, dir).run(ctx, install); err != nil {
		return err
	}
	return l.runStepFiles(ctx, provider, dir, planted.Name)
}

func (l *Lab) runStepFiles(ctx context.Context, provider cluster.Provider, dir, variant string) error {
	for _, file := range l.steps(variant) {
		if err := l.runStep(ctx, provider, dir, file); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) runStep(ctx context.Context, provider cluster.Provider, dir, file string) error {
	script, err := l.parseStep(file)
	if err != nil {
		return err
	}
	if err := l.stepsShell(provider, dir).run(ctx, script); err != nil {
		return stepError(ctx, provider, dir, err)
	}
	return nil
}

// stepError marks the failure of a step as the lab's, unless the start was cancelled or the cluster has gone.
func stepError(ctx context.Context, provider cluster.Provider, dir string, failure error) error {
	if ctx.Err() != nil {
		return failure
	}
	exists, err := provider.Exists(ctx, dir)
	if err != nil || !exists {
		return fmt.Errorf("the %s cluster stopped during a step: %w", provider.Name(), failure)
	}
	return fmt.Errorf("%w: one of the lab's own steps failed: %w", ErrFaulty, failure)
}

// steps merges the common steps and the variant's own, by their names.
func (l *Lab) steps(variant string) []string {
	steps := slices.DeleteFunc(l.folder.under(setupDir), func(file string) bool {
		return path.Dir(file) != setupDir && path.Dir(file) != path.Join(setupDir, variant)
	})
	slices.SortStableFunc(steps, func(a, b string) int { return strings.Compare(path.Base(a), path.Base(b)) })
	return steps
}

func (l *Lab) parseStep(file string) (*syntax.File, error) {
	switch strings.ToLower(path.Ext(file)) {
	case ".sh":
		return l.folder.parseScript(file)
	case ".yaml", ".yml":
		apply := "kubectl apply -f " + shellescape.Quote(strings.TrimPrefix(file, setupDir+"/"))
		return syntax.NewParser().Parse(strings.NewReader(apply), l.folder.path(file))
	}
	return nil, fmt.Errorf("%s: a step is a .yaml or a .sh file", l.folder.path(file))
}

func (l *Lab) parseSteps() error {
	var problems []error
	for _, file := range l.folder.under(setupDir) {
		_, err := l.parseStep(file)
		variant, nested := strings.CutPrefix(path.Dir(file), setupDir+"/")
		if nested && !slices.Contains(l.Variants(), variant) {
			err = fmt.Errorf("%s: the lab has no variant %q, so this step would never run", l.folder.path(file), variant)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}
