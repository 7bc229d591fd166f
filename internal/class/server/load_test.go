package server

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

const (
	reportEvery = 5 * time.Second
	rounds      = 6
)

// A load is what a class of some size cost. The clients share the process, so the time and the memory are theirs too.
type load struct {
	worstLag, cpu time.Duration
	heap          uint64
}

// BenchmarkClass takes its figures once, whatever -benchtime says. It needs 11,000 open files.
func BenchmarkClass(b *testing.B) {
	small, large := simulate(b, 500), simulate(b, 5000)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.worstLag.Seconds(), "worst-lag-s@500")
	b.ReportMetric(large.worstLag.Seconds(), "worst-lag-s@5000")
	b.ReportMetric(100*small.cpu.Seconds()/(rounds*reportEvery).Seconds(), "%cpu@500")
	b.ReportMetric(large.cpu.Seconds()/small.cpu.Seconds(), "cpu-5000/500")
	b.ReportMetric(float64(large.heap)/float64(small.heap), "heap-5000/500")
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func liveHeap() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

// simulate has each learner report a new cause in each round, and times it from their send to the first board that has it.
func simulate(b *testing.B, size int) (cost load) {
	before, l := liveHeap(), newLesson(b)
	defer l.stop()
	clients, sent := make([]*protocol.Client, size), make([][rounds]atomic.Int64, size)
	for i := range clients {
		clients[i] = l.dial(l.join(fmt.Sprint("Learner ", i)))
	}
	var learners sync.WaitGroup
	began, cpu := time.Now(), cpuTime()
	for i, client := range clients {
		learners.Go(func() {
			for round := range rounds {
				time.Sleep(time.Until(began.Add(time.Duration(round)*reportEvery + reportEvery*time.Duration(i)/time.Duration(size))))
				sent[i][round].Store(time.Now().UnixNano())
				must(client.Report(b.Context(), time.Now(), []protocol.Event{event(protocol.Checked, "triage", 0, fmt.Sprint(round))}))
			}
		})
	}
	for shown := make([]int, size); slices.Min(shown) < rounds; time.Sleep(protocol.BoardPoll) {
		for i, row := range l.board().Rows {
			for ; row.Cause != "" && shown[i] <= int(row.Cause[0]-'0'); shown[i]++ {
				cost.worstLag = max(cost.worstLag, time.Since(time.Unix(0, sent[i][shown[i]].Load())))
			}
		}
	}
	learners.Wait()
	cost.cpu, cost.heap = cpuTime()-cpu, liveHeap()-before
	for _, learner := range must(ReadReport(b.Context(), l.options.Dir)).Learners {
		if learner.Work[1].Checks != rounds {
			b.Fatalf("the file has %d of the %d reports of %s", learner.Work[1].Checks, rounds, learner.Name)
		}
	}
	return cost
}
