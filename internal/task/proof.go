package task

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/labs"
)

// A Case is the claim that a task earns nothing untouched, and that each of its answers earns what it says.
// The task is drawn once for each answer, all on one cluster, so the proof also shows that they keep out of each other's way.
type Case struct {
	Task *Task
	Seed uint64
}

func (c Case) String() string { return Dir + "/" + c.Task.ID }

// Hash changes with the task's files and with the seed.
func (c Case) Hash() string {
	hash := sha256.New()
	fmt.Fprint(hash, c.Seed)
	for _, name := range slices.Sorted(maps.Keys(c.Task.files)) {
		fmt.Fprintf(hash, "%q%q", name, c.Task.files[name])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Duration is about how long the case takes.
func (Case) Duration() time.Duration { return 20 * time.Second }

// NeedsRealNodes is true of a case that only kind can prove.
func (c Case) NeedsRealNodes() bool { return c.Task.RealNodes }

// Sheet has the task once for each answer. Its error reports the mistakes that need no cluster to be found.
func (c Case) Sheet() (Sheet, error) {
	sheet, err := NewSheet(c.Task.ID, c.Task.Title, slices.Repeat([]*Task{c.Task}, len(c.Task.answers())), c.Seed)
	if err != nil {
		return Sheet{}, err
	}
	return sheet, sheet.Tasks[0].Lab.Validate()
}

// Prove tries the case on a fresh cluster in dir, which it deletes afterwards.
func (c Case) Prove(ctx context.Context, provider cluster.Provider, dir string) error {
	sheet, err := c.Sheet()
	if err != nil {
		return fmt.Errorf("%w: %w", labs.ErrFaulty, err)
	}
	return sheet.Lab.TrySheet(ctx, provider, dir, func(trial labs.Trial) error {
		report, err := trial.Check(ctx)
		if err != nil {
			return err
		}
		everyShare := slices.Collect(maps.Keys(c.Task.Shares))
		for _, d := range sheet.Tasks {
			if err := expectFailures("untouched", d.Mark(report), everyShare); err != nil {
				return err
			}
		}
		return c.proveAnswers(ctx, trial, sheet)
	})
}

func (c Case) proveAnswers(ctx context.Context, trial labs.Trial, sheet Sheet) error {
	answers := c.Task.answers()
	for i, d := range sheet.Tasks {
		if err := trial.RunAnswer(ctx, d.Lab, answers[i].file); err != nil {
			return err
		}
	}
	report, err := trial.Check(ctx)
	if err != nil {
		return err
	}
	var problems []error
	for i, d := range sheet.Tasks {
		problems = append(problems, expectFailures(answers[i].file, d.Mark(report), answers[i].fails))
	}
	return errors.Join(problems...)
}

// expectFailures wants these objectives failed, and all others passed.
func expectFailures(what string, mark Mark, failures []string) error {
	var mismatches []string
	for _, id := range failures {
		if !slices.ContainsFunc(mark.Results, func(r checkers.Result) bool { return r.ID == id }) {
			mismatches = append(mismatches, "there is no objective "+id)
		}
	}
	for _, result := range mark.Results {
		want := checkers.Passed
		if slices.Contains(failures, result.ID) {
			want = checkers.Failed
		}
		if result.Verdict != want {
			mismatches = append(mismatches, fmt.Sprintf("%s is %s, and not %s (%s)", result.ID, result.Verdict, want, result.Observed))
		}
	}
	if len(mismatches) == 0 {
		return nil
	}
	err := fmt.Errorf("%s: %s", what, strings.Join(mismatches, "; "))
	if mark.Broken {
		return err
	}
	return fmt.Errorf("%w: %w", labs.ErrFaulty, err)
}
