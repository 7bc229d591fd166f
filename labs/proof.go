package labs

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
)

// ErrFaulty marks a script of a lab that failed, or a result other than the one that the lab names.
var ErrFaulty = errors.New("it does not behave as written")

// A Case is one claim about a lab: that a variant fails untouched, or that an answer gets its result.
type Case struct {
	lab     *Lab
	variant variant
	answer  *answer
}

// Cases lists what has to hold for the lab to be proven.
func (l *Lab) Cases() (cases []Case) {
	for _, v := range l.variants {
		cases = append(cases, Case{lab: l, variant: v})
		for _, a := range l.answersTo(v.Name) {
			cases = append(cases, Case{lab: l, variant: v, answer: &a})
		}
	}
	return cases
}

// String gives the lab, the variant and the answer.
func (c Case) String() string {
	name := "untouched"
	if c.answer != nil {
		name = c.answer.name()
	}
	return fmt.Sprintf("%s/%s/%s", c.lab.ID, c.variant.Name, name)
}

// Hash changes with any file that the case can read, and with the lab's pack.
func (c Case) Hash() string {
	f := c.lab.folder
	names := slices.Concat([]string{manifestName}, f.under(setupDir), f.under(learnerFiles))
	if c.answer != nil {
		names = append(names, c.answer.file)
	}
	return f.hash(c.lab.Pack, names)
}

// Prove tries the case on a fresh cluster in dir, which it deletes afterwards.
func (c Case) Prove(ctx context.Context, provider cluster.Provider, dir string) (err error) {
	defer func() { err = errors.Join(err, provider.Delete(context.WithoutCancel(ctx), dir)) }()
	baseline, err := c.lab.SetUp(ctx, provider, dir, c.variant.Name, func(string) {})
	if err != nil {
		return err
	}
	if err := c.runAnswer(ctx, provider, dir); err != nil {
		return fmt.Errorf("%w: %w", ErrFaulty, err)
	}
	report, err := c.lab.Check(ctx, provider, dir, baseline, func(string) {})
	if err != nil {
		return err
	}
	return c.judge(report)
}

func (c Case) runAnswer(ctx context.Context, provider cluster.Provider, dir string) error {
	if c.answer == nil {
		return nil
	}
	script, err := c.lab.folder.parseScript(c.answer.file)
	if err != nil {
		return err
	}
	sh := shell{kubeconfig: cluster.Kubeconfig(dir), dir: filepath.Join(dir, learnerFiles), podschool: c.lab.podschoolCommand(provider, dir), apart: c.lab.Pack.Name != ""}
	if _, err := c.lab.HandOutFiles(sh.dir); err != nil {
		return err
	}
	return sh.run(ctx, script)
}

func (c Case) judge(report checkers.Report) error {
	var mismatch error
	switch {
	case c.answer == nil:
		mismatch = c.variant.shownBy(report)
	case !c.answer.right:
		mismatch = c.answer.failure.shownBy(report)
	case report.Verdict != checkers.Passed:
		mismatch = fmt.Errorf("expected a pass, but %s", summary(report))
	}
	return verdictOnLab(report, mismatch)
}

// verdictOnLab blames the lab for a mismatch, unless the grader could not see.
func verdictOnLab(report checkers.Report, mismatch error) error {
	if mismatch == nil || report.Verdict == checkers.Broken {
		return mismatch
	}
	return fmt.Errorf("%w: %w", ErrFaulty, mismatch)
}
