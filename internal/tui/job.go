package tui

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A job is slow work on the bench. It reports its steps, and can be cancelled.
type job struct {
	cancel    context.CancelFunc
	cancelled bool
	rebuilds  bool // it ends the cluster
	steps     []step
	now       time.Time // moves each second
	question  string    // that its work waits on
	answers   chan bool
}

// A reporter is a job as its work sees it, off the loop.
type reporter struct {
	say func(step string)
	ask func(question string) bool
}

type step struct {
	text  string
	began time.Time
}

// startJob runs work off the loop. The function that it returns is run on the loop, unless it fails.
// It takes the place of a job under way, such as a check that began while a question waited for its answer.
func (b *bench) startJob(name string, work func(context.Context, reporter) (func(), error)) {
	if b.job != nil {
		b.job.stop()
	}
	ctx, cancel := context.WithCancel(b.ctx)
	j := &job{cancel: cancel, steps: []step{{name, time.Now()}}, now: time.Now(), answers: make(chan bool, 1)}
	b.job = j
	say := func(text string) {
		b.post(func() {
			if text != j.steps[len(j.steps)-1].text {
				j.now = time.Now()
				j.steps = append(j.steps, step{text, j.now})
			}
		})
	}
	ask := func(question string) bool {
		b.post(func() {
			j.question = question
			b.prefixed = false // One that was pressed before the question showed is no part of an answer.
			b.draw()
			if b.top() != screen(b) {
				b.notice = theme.Warning.Render("The lab that is starting has a question for you.")
			}
		})
		select {
		case yes := <-j.answers:
			return yes
		case <-ctx.Done():
			return false
		}
	}
	b.spawn(func() {
		defer cancel()
		then, err := work(ctx, reporter{say, ask})
		b.post(func() {
			if b.job != j {
				return
			}
			b.job = nil
			if err == nil {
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

// asking is false of no job.
func (j *job) asking() bool { return j != nil && j.question != "" && !j.cancelled }

func (j *job) answer(yes bool) {
	j.question = ""
	j.answers <- yes
}

func (j *job) line(at int, took time.Duration) string {
	if j.cancelled {
		return "Cancelling, and cleaning up"
	}
	return fmt.Sprintf("%s %s", theme.Faint.Render(fmt.Sprintf("%3.0fs", took.Seconds())), plain.Line(j.steps[at].text))
}

// lines are the question that waits, or else the last steps, each with the time that it took.
func (j *job) lines(width int) []string {
	if j.asking() {
		question := theme.Hang("", plain.Line(j.question), width) + "\nPress ctrl+g, and then y for yes or n for no."
		var lines []string
		for line := range strings.SplitSeq(question, "\n") {
			lines = append(lines, theme.Warning.Bold(true).Render(line))
		}
		return lines
	}
	var lines []string
	last := len(j.steps) - 1
	for at := max(0, last+1-shownSteps); at < last && !j.cancelled; at++ {
		lines = append(lines, display.Mark(checkers.Passed)+" "+j.line(at, j.steps[at+1].began.Sub(j.steps[at].began)))
	}
	lines = append(lines, display.Mark(checkers.Settling)+" "+j.line(last, j.now.Sub(j.steps[last].began)))
	return fit(strings.Join(lines, "\n"), width, shownSteps)
}

func (j *job) elapsed() time.Duration { return j.now.Sub(j.steps[0].began) }
