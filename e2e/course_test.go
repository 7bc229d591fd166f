package e2e

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/course"
)

func (l learner) course() *course.Course {
	loaded, err := course.Load(content.Course)
	l.must(err)
	return loaded
}

func TestVerifySplitsItsCasesAndRemembersThem(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	verify := []string{"verify", "first-deployment", "--only", "untouched|/right-", "--jobs", "1"}
	l.expect(l.run(0, append(verify, "--time-limit", "1s")...), "0 of ", "The time limit left out")
	first := strings.Count(l.run(0, append(verify, "--shard", "1/2")...), "✓")
	whole := l.run(0, verify...)
	if first == 0 || strings.Count(whole, "proven before") != first || strings.Count(whole, "✓") <= first {
		t.Errorf("after a shard of %d cases:\n%s", first, whole)
	}
	l.expect(l.run(2, "verify", "--only", "nothing-of-the-kind"), "picks no case")
	l.expect(l.run(2, "verify", "--shard", "3/2"), "--shard takes I/N")
}

// The course's operator applies YAML, for which the API server cannot write an audit event.
func TestAClusterOutlivesAnApplyInYAML(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "start", "edit-the-owner", "--seed", "0")
	l.expect(l.status().State, "running")
}

// BenchmarkEveryLab times `start`, from nothing to the brief.
func BenchmarkEveryLab(b *testing.B) {
	for _, chapter := range newLearner(b, "embedded").course().Chapters() {
		for _, lab := range chapter.Labs {
			b.Run(lab, func(b *testing.B) {
				l := newLearner(b, "embedded")
				summary, err := l.course().Summary(lab)
				l.must(err)
				if summary.RealNodes {
					b.Skip("it runs only on kind")
				}
				for b.Loop() {
					l.run(0, "start", lab, "--seed", "0")
					b.StopTimer()
					l.run(0, "stop")
					b.StartTimer()
				}
			})
		}
	}
}

// BenchmarkCheck times the whole command on settled labs that have no drill.
func BenchmarkCheck(b *testing.B) {
	for _, lab := range []string{"stuck-namespace", "selector-immutable"} {
		b.Run(lab, func(b *testing.B) {
			l := newLearner(b, "embedded")
			l.run(0, "start", lab, "--seed", "0")
			for b.Loop() {
				l.run(1, "check")
			}
		})
	}
}
