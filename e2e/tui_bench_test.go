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

// BenchmarkHome opens the home screen of a new learner, and of one with a plan and 100,000 answers, in turns.
func BenchmarkHome(b *testing.B) {
	novice, veteran := newLearner(b, "embedded"), newLearner(b, "embedded")
	var records []string
	for at := time.Now().AddDate(-1, 0, 0); len(records) < 100_000; {
		for _, chapter := range veteran.course().Chapters() {
			for _, q := range chapter.Bank() {
				at = at.Add(5 * time.Minute)
				records = append(records, fmt.Sprintf(`{"chapter": %q, "question": %q, "correct": %t, "at": %q}`, chapter.ID, q.ID, len(records)%7 > 0, at.Format(time.RFC3339)))
			}
		}
	}
	veteran.run(0, "progress", "import", veteran.write("all.json", `{"podschool": "progress", "format": 1, "answers": [`+strings.Join(records, ",")+"]}"))
	veteran.run(0, "plan", "--date", time.Now().AddDate(0, 0, 21).Format(time.DateOnly))
	novice.open(160, 48).press("", "Welcome")
	veteran.open(160, 48).press("", "Welcome")
	var starts [2][]time.Duration
	for range 9 {
		for i, l := range []learner{novice, veteran} {
			began, tui := time.Now(), l.open(160, 48)
			tui.press("", "Next:")
			starts[i] = append(starts[i], time.Since(began))
			tui.press("q")
			l.must(tui.process.Wait())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(starts[0], 50), "first-screen-ms")
	b.ReportMetric(milliseconds(starts[1], 50)/milliseconds(starts[0], 50), "with-100k-answers-ratio")
}

// BenchmarkTUI takes its figures once, whatever -benchtime says. Each is from a key or an exec to the emulated screen.
func BenchmarkTUI(b *testing.B) {
	l := newLearner(b, "embedded").withBash()
	l.open(160, 48).press("", "Welcome")
	b.ReportMetric(0, "ns/op")
	l.run(0, "start", "daemonset-everywhere")
	tui := l.open(160, 48)
	tui.press("", "Go back to the lab")
	tui.press(enter, "(lab) $", "met on the embedded cluster")
	b.ReportMetric(tui.idlePercent(15*time.Second, 30*time.Second, tui.process.Process.Pid), "idle-%cpu")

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

// idlePercent is the share of a core that processes use in a window, once they have settled.
func (l learner) idlePercent(settling, window time.Duration, pids ...int) float64 {
	spent := func() (sum time.Duration) {
		for _, pid := range pids {
			sum += l.cpuTime(pid)
		}
		return sum
	}
	time.Sleep(settling)
	before := spent()
	time.Sleep(window)
	return 100 * float64(spent()-before) / float64(window)
}
