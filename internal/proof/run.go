package proof

import (
	"context"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/labs"
)

// admissionPeriod is long enough for a cluster that has just started to show in the use of the CPU.
const admissionPeriod = 400 * time.Millisecond

// A run proves cases side by side. They mostly wait, so it starts one whenever the machine has capacity.
type run struct {
	prover      Prover
	provider    *countingProvider
	queue       queue
	limits      limits
	hasCapacity func() bool
	timeLimit   time.Duration
	began       time.Time

	running, runningSlow atomic.Int32

	mu        sync.Mutex
	done      func(Outcome)
	casesLeft int
	casesDone int
}

func newRun(p Prover, cases []Claim, options Options, done func(Outcome)) *run {
	return &run{
		prover:      p,
		provider:    &countingProvider{Provider: p.provider},
		queue:       newQueue(cases, options.Seed),
		limits:      limitsFor(p.provider.Name(), options.Jobs),
		hasCapacity: hasCapacity,
		timeLimit:   options.TimeLimit,
		began:       time.Now(),
		done:        done,
		casesLeft:   len(cases),
	}
}

func (r *run) proveAll(ctx context.Context) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	for number := 0; len(r.queue) > 0 && r.awaitCapacity(ctx); number++ {
		// Slow jobs go early, so that the run does not end on them. They leave places for the quick ones, which use the CPU.
		next := r.queue.take(int(r.runningSlow.Load()) < r.limits.most*2/3)
		if r.timeLimit > 0 && time.Since(r.began)+next.duration() > r.timeLimit {
			for _, c := range next {
				r.report(Outcome{Case: c.String(), LeftOut: true})
			}
			continue
		}
		r.count(next, 1)
		jobs.Go(func() {
			defer r.count(next, -1)
			r.prove(ctx, next, filepath.Join(r.prover.dir, "clusters", strconv.Itoa(number)))
		})
		if len(r.queue) > 0 {
			_ = await.Pause(ctx, admissionPeriod) // The loop ends with ctx.
		}
	}
}

func (r *run) count(j job, change int32) {
	r.running.Add(change)
	if j.isSlow() {
		r.runningSlow.Add(change)
	}
}

// awaitCapacity is false once ctx has ended. Past the time limit it does not wait, since nothing will start.
func (r *run) awaitCapacity(ctx context.Context) bool {
	for ctx.Err() == nil {
		running := int(r.running.Load())
		free := r.hasCapacity()
		mayStart := int(r.provider.starting.Load()) < r.limits.starting && (running < r.limits.least || running < r.limits.most && free)
		if mayStart || r.timeLimit > 0 && time.Since(r.began) > r.timeLimit {
			return true
		}
		_ = await.Pause(ctx, admissionPeriod) // The loop ends with ctx.
	}
	return false
}

func (r *run) prove(ctx context.Context, j job, dir string) {
	began := time.Now()
	finish := func(c Claim, err error) {
		if ctx.Err() != nil {
			return // It was cut short, and proves nothing either way.
		}
		if err == nil {
			err = r.prover.remember(c)
		}
		r.report(Outcome{Case: c.String(), Took: time.Since(began), Err: err})
		began = time.Now()
	}
	if len(j) == 1 {
		finish(j[0], j[0].Prove(ctx, r.provider, dir))
		return
	}
	if tasks := j.tasks(); len(tasks) > 0 {
		for i, err := range task.ProveTogether(ctx, r.provider, dir, tasks) {
			finish(tasks[i], err)
		}
		return
	}
	untouched := j[0].(labs.Case)
	answer := j[1].(labs.Case)
	err := untouched.ProveBefore(ctx, r.provider, dir, answer, func(err error) { finish(untouched, err) })
	finish(answer, err)
}

func (r *run) report(outcome Outcome) {
	// The first cases to end are the quick ones, and say little of the rest.
	const enoughToEstimate = 5
	r.mu.Lock()
	defer r.mu.Unlock()
	r.casesLeft--
	if !outcome.LeftOut {
		r.casesDone++
	}
	outcome.CasesLeft = r.casesLeft
	if r.casesDone >= enoughToEstimate {
		elapsed := time.Since(r.began)
		// Those that are running are half done, on average.
		halves := min(int(r.running.Load()), r.casesLeft) / 2
		outcome.TimeLeft = elapsed * time.Duration(r.casesLeft-halves) / time.Duration(r.casesDone+halves)
		if r.timeLimit > 0 {
			outcome.TimeLeft = max(0, min(outcome.TimeLeft, r.timeLimit-elapsed))
		}
	}
	r.done(outcome)
}
