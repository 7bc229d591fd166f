package proof

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/labs"
)

// An examCase is the claim that a drawn exam scores 0 untouched, the weights of a random half of its tasks
// once those are done, and 100 once all are.
type examCase struct {
	paper exam.Paper
	sheet task.Sheet
}

// examCases takes the kinds of exam in turn.
func examCases(c *course.Course, selection Selection) ([]Claim, error) {
	var cases []Claim
	for i := range selection.Exams {
		goal := exam.Goals[i%len(exam.Goals)]
		paper, err := exam.DrawFrom(c, goal, selection.Seed+uint64(i), selection.RealNodes)
		if err != nil {
			return nil, err
		}
		sheet, err := paper.Sheet(c.Task)
		if err != nil {
			return nil, err
		}
		cases = append(cases, examCase{paper: paper, sheet: sheet})
	}
	return cases, nil
}

func (c examCase) String() string { return fmt.Sprintf("exams/%s/%d", c.paper.Goal, c.paper.Seed) }

func (c examCase) Hash() string {
	hash := sha256.New()
	for _, drawn := range c.sheet.Tasks {
		fmt.Fprint(hash, task.Case{Task: drawn.Task, Seed: c.paper.Seed}.Hash())
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func (examCase) Duration() time.Duration { return 2 * time.Minute }

func (c examCase) Prove(ctx context.Context, provider cluster.Provider, dir string) error {
	order := rand.New(rand.NewPCG(c.paper.Seed, 3)).Perm(len(c.sheet.Tasks))
	half := len(order) / 2
	return c.sheet.Lab.TrySheet(ctx, provider, dir, func(trial labs.Trial) error {
		done := map[int]bool{}
		for _, batch := range [][]int{nil, order[:half], order[half:]} {
			for _, i := range batch {
				if err := trial.RunQuickestWay(ctx, c.sheet.Tasks[i].Lab); err != nil {
					return err
				}
				done[i] = true
			}
			if err := c.expectScore(ctx, trial, done); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c examCase) expectScore(ctx context.Context, trial labs.Trial, done map[int]bool) error {
	report, err := trial.Check(ctx)
	if err != nil {
		return err
	}
	sitting := exam.Sitting{Paper: c.paper, Minutes: exam.DefaultMinutes, Began: time.Now()}
	result, err := sitting.Grade(c.sheet, report, audit.History{}, sitting.Began)
	if err != nil {
		return err
	}
	var score float64
	for i, t := range result.Tasks {
		want := 0.0
		if done[i] {
			want = c.paper.Items[i].Weight
		}
		score += want
		if t.Broken {
			return fmt.Errorf("%s was not graded: %s", t.ID, t.FirstLoss())
		}
		if t.Earned != want {
			return fmt.Errorf("%w: with %d tasks done, %s earns %.1f, and not %.1f: %s", labs.ErrFaulty, len(done), t.ID, t.Earned, want, t.FirstLoss())
		}
	}
	const rounding = 0.051
	if math.Abs(result.Score-score) > rounding {
		return fmt.Errorf("%w: with %d tasks done, the score is %g, and not %.1f", labs.ErrFaulty, len(done), result.Score, score)
	}
	return nil
}
