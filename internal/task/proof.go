package task

import (
	"cmp"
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
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/labs"
)

// A Case is the claim that a task earns nothing untouched, and that each of its answers earns what it says.
// The task is drawn once for each answer, on a cluster that other cases share, so the proof also shows that they keep out of each other's way.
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
func (Case) Duration() time.Duration { return 30 * time.Second }

// NeedsRealNodes is true of a case that only kind can prove.
func (c Case) NeedsRealNodes() bool { return c.Task.RealNodes }

// Validate reports the mistakes that need no cluster to be found.
func (c Case) Validate() error {
	if !FitTogether([]Case{c}) {
		return fmt.Errorf("%s: it has too many answers for one cluster", c)
	}
	sheet, err := sheetOf([]Case{c})
	if err != nil {
		return err
	}
	return sheet.Tasks[0].Lab.Validate()
}

// copiesOf has each task once for each of its answers.
func copiesOf(cases []Case) []*Task {
	var tasks []*Task
	for _, c := range cases {
		tasks = append(tasks, slices.Repeat([]*Task{c.Task}, len(c.Task.answers()))...)
	}
	return tasks
}

func sheetOf(cases []Case) (Sheet, error) {
	tasks := copiesOf(cases)
	return NewSheet(Dir, "A proof of tasks", tasks, Deal(tasks, cases[0].Seed))
}

// FitTogether is true of cases that one cluster can hold.
func FitTogether(cases []Case) bool {
	tasks := copiesOf(cases)
	withNode := slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool { return !t.Node })
	return len(tasks) <= MaxTasks && len(withNode) <= blueprint.MaxWorkers
}

// Prove tries the case on a fresh cluster in dir, which it deletes afterwards.
func (c Case) Prove(ctx context.Context, provider cluster.Provider, dir string) error {
	return ProveTogether(ctx, provider, dir, []Case{c})[0]
}

// ProveTogether is Prove for cases that fit together, and has an error for each.
func ProveTogether(ctx context.Context, provider cluster.Provider, dir string, cases []Case) []error {
	sheet, err := sheetOf(cases)
	if err != nil {
		return slices.Repeat([]error{fmt.Errorf("%w: %w", labs.ErrFaulty, err)}, len(cases))
	}
	var answers []answer
	for _, c := range cases {
		answers = append(answers, c.Task.answers()...)
	}
	problems := make([]error, len(sheet.Tasks))
	shared := sheet.Lab.TrySheet(ctx, provider, dir, func(trial labs.Trial) error {
		untouched, err := trial.Check(ctx)
		if err != nil {
			return err
		}
		for i, d := range sheet.Tasks {
			everyShare := slices.Collect(maps.Keys(d.Shares))
			problems[i] = errors.Join(expectFailures("untouched", d.Mark(untouched), everyShare), trial.RunAnswer(ctx, d.Lab, answers[i].file))
		}
		answered, err := trial.Check(ctx)
		if err != nil {
			return err
		}
		for i, d := range sheet.Tasks {
			problems[i] = cmp.Or(problems[i], expectFailures(answers[i].file, d.Mark(answered), answers[i].fails))
		}
		return nil
	})
	var errs []error
	for _, c := range cases {
		count := len(c.Task.answers())
		errs = append(errs, errors.Join(shared, errors.Join(problems[:count]...)))
		problems = problems[count:]
	}
	return errs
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
