package tui

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
)

// A job is slow work on the bench. It reports its steps, and can be cancelled.
type job struct {
	cancel    context.CancelFunc
	cancelled bool
	rebuilds  bool // it ends the cluster
	steps     []step
	now       time.Time // moves each second
}

type step struct {
	text  string
	began time.Time
}

// startJob runs work off the loop. The function that it returns is run on the loop, unless it fails.
// It takes the place of a job under way, such as a check that began while a question waited for its answer.
func (b *bench) startJob(name string, work func(ctx context.Context, say func(string)) (func(), error)) {
	if b.job != nil {
		b.job.stop()
	}
	ctx, cancel := context.WithCancel(b.ctx)
	j := &job{cancel: cancel, steps: []step{{name, time.Now()}}, now: time.Now()}
	b.job = j
	say := func(text string) {
		b.post(func() {
			if text != j.steps[len(j.steps)-1].text {
				j.now = time.Now()
				j.steps = append(j.steps, step{text, j.now})
			}
		})
	}
	b.spawn(func() {
		defer cancel()
		then, err := work(ctx, say)
		b.post(func() {
			if b.job != j {
				return
			}
			if b.job = nil; err == nil {
				then()
			} else if !j.cancelled {
				b.complain(err)
			}
			b.refresh()
		})
	})
	b.spawn(func() {
		for clock := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case <-clock:
				b.post(func() { j.now = time.Now() })
			}
		}
	})
}

func (j *job) stop() {
	j.cancelled = true
	j.cancel()
}

func (j *job) line(at int, took time.Duration) string {
	if j.cancelled {
		return "Cancelling, and cleaning up"
	}
	return fmt.Sprintf("%s %s", look.Faint.Render(fmt.Sprintf("%3.0fs", took.Seconds())), plain.Line(j.steps[at].text))
}

// view is the last steps, each with the time that it took, and the time in all.
func (j *job) view(width int) string {
	var lines []string
	last := len(j.steps) - 1
	for at := max(0, last+1-shownSteps); at < last && !j.cancelled; at++ {
		lines = append(lines, look.Mark(checkers.Passed)+" "+j.line(at, j.steps[at+1].began.Sub(j.steps[at].began)))
	}
	lines = append(lines, look.Mark(checkers.Settling)+" "+j.line(last, j.now.Sub(j.steps[last].began)))
	total := fmt.Sprintf("%.0f s so far. The brief is yours to read meanwhile.", j.now.Sub(j.steps[0].began).Seconds())
	return strings.Join(append(fit(strings.Join(lines, "\n"), width, shownSteps), total), "\n")
}
