package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func milliseconds(times []time.Duration, percentile int) float64 {
	slices.Sort(times)
	return times[(len(times)-1)*percentile/100].Seconds() * 1000
}

// cpuTime is what a process has used so far, on all its threads.
func (l learner) cpuTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond // USER_HZ
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	l.must(err)
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	l.must(err)
	return (user + system) * tick
}

// BenchmarkTUI takes its figures once, whatever -benchtime says. Each is from a key or an exec to the emulated screen.
func BenchmarkTUI(b *testing.B) {
	l := newLearner(b, "embedded").withBash()
	l.open(160, 48).press("", "Welcome")
	var starts []time.Duration
	for range 9 {
		began, tui := time.Now(), l.open(160, 48)
		tui.press("", "Next:")
		starts = append(starts, time.Since(began))
		tui.press("q")
		l.must(tui.process.Wait())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(starts, 50), "first-screen-ms")

	l.run(0, "start", "daemonset-everywhere")
	tui := l.open(160, 48)
	tui.press("", "Go back to the lab")
	tui.press(enter, "(lab) $", "met on the embedded cluster")
	b.ReportMetric(tui.idleShare(), "idle-%cpu")

	l.kubectl("create deployment churn --replicas 200 --image " + tools)
	var echoes []time.Duration
	for round := range 3 {
		for i := range 50 {
			line := "#" + strings.Repeat("x", i)
			began := time.Now()
			tui.press(line[i:], "$ "+line)
			echoes = append(echoes, time.Since(began))
			time.Sleep(70 * time.Millisecond) // a quick typist, and out of step with the frames
		}
		tui.press("\x15clear" + enter)
		l.kubectl(fmt.Sprintf("set env deployment/churn ROUND=%d", round))
	}
	tui.press(prefix+"p", "Deployment churn")
	b.ReportMetric(milliseconds(echoes, 50), "echo-median-ms")
	b.ReportMetric(milliseconds(echoes, 95), "echo-p95-ms")
}

// idleShare is the percentage of a core that the TUI uses, once its looks at the cluster have slowed down.
func (t terminal) idleShare() float64 {
	const window = 30 * time.Second
	time.Sleep(window / 2)
	before := t.cpuTime(t.process.Process.Pid)
	time.Sleep(window)
	return 100 * (t.cpuTime(t.process.Process.Pid) - before).Seconds() / window.Seconds()
}
