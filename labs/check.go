package labs

import (
	"context"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/suggest"
)

// Check grades the cluster in dir, and calls waiting with whatever it has to wait for. The error is that of ctx.
func (l *Lab) Check(ctx context.Context, provider cluster.Provider, dir string, baseline check.Baseline, waiting func(what string)) (checkers.Report, error) {
	grader, err := checkers.NewGrader(l.ID, l.Objectives, provider, dir)
	if err != nil {
		return checkers.Ungraded(l.ID, l.Objectives, err), nil
	}
	// One check would take another's drill for the learner's mistake.
	lock := checkLock(dir)
	defer lock.Close()
	locked, _ := lock.TryLock() // The second try reports the error.
	if !locked {
		waiting("another check is running")
		if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
			return checkers.Ungraded(l.ID, l.Objectives, err), context.Cause(ctx)
		}
	}
	return grader.Check(ctx, baseline, waiting)
}

func checkLock(dir string) *flock.Flock { return flock.New(filepath.Join(dir, "check.lock")) }

// Checking reports whether a check is at work on the cluster in dir, which its drills may disturb.
func Checking(dir string) bool {
	lock := checkLock(dir)
	defer lock.Close()
	free, err := lock.TryRLock()
	return !free && err == nil
}

// Questions names the objectives that take a typed answer.
func (l *Lab) Questions() []string {
	var ids []string
	for _, objective := range l.Objectives {
		if objective.TakesAnswer() {
			ids = append(ids, objective.ID)
		}
	}
	return ids
}

// Answer records a typed answer for the lab that runs in dir.
func (l *Lab) Answer(dir, question, text string) error {
	for _, objective := range l.Objectives {
		if objective.ID == question && objective.TakesAnswer() {
			return check.SaveAnswer(dir, objective.ID, text)
		}
	}
	return suggest.Unknown("question", question, l.Questions())
}
