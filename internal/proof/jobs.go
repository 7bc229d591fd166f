package proof

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/labs"
)

// slowJob is the duration from which a job mostly waits.
const slowJob = time.Minute

// A job is the cases that are proven on one cluster: one, an untouched case and an answer, or some tasks.
type job []Claim

func jobsOf(cases []Claim) []job {
	var jobs []job
	for _, c := range cases {
		if host := slices.IndexFunc(jobs, func(j job) bool { return j.hasRoomFor(c) }); host >= 0 {
			jobs[host] = append(jobs[host], c)
		} else if last := len(jobs) - 1; last >= 0 && len(jobs[last]) == 1 && canPrecede(jobs[last][0], c) {
			jobs[last] = append(jobs[last], c)
		} else {
			jobs = append(jobs, job{c})
		}
	}
	return jobs
}

// tasks is empty for a job of another kind.
func (j job) tasks() []task.Case {
	var cases []task.Case
	for _, c := range j {
		if taskCase, ok := c.(task.Case); ok {
			cases = append(cases, taskCase)
		}
	}
	return cases
}

func (j job) hasRoomFor(c Claim) bool {
	taskCase, ok := c.(task.Case)
	return ok && len(j.tasks()) > 0 && task.FitTogether(append(j.tasks(), taskCase))
}

func canPrecede(first, second Claim) bool {
	untouched, firstOK := first.(labs.Case)
	answer, secondOK := second.(labs.Case)
	return firstOK && secondOK && untouched.CanPrecede(answer)
}

// duration is that of the last case. An untouched case before it seldom adds much.
func (j job) duration() time.Duration { return j[len(j)-1].Duration() }

func (j job) isSlow() bool { return j.duration() >= slowJob }

// A queue hands out the jobs that are yet to start.
type queue []job

func newQueue(cases []Claim, seed uint64) queue {
	jobs := jobsOf(cases)
	if seed != 0 {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(jobs), reflect.Swapper(jobs))
	}
	return jobs
}

// take returns the first slow job, or the first quick one. If there is none of that kind, it returns the first of all.
func (q *queue) take(slow bool) job {
	at := max(0, slices.IndexFunc(*q, func(j job) bool { return j.isSlow() == slow }))
	taken := (*q)[at]
	*q = slices.Delete(*q, at, at+1)
	return taken
}
