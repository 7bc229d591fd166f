package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/labs"
)

func (l learner) course() *course.Course {
	loaded, err := course.Load(content.Course)
	l.must(err)
	return loaded
}

// sampleCases names a right and a wrong answer of each chapter's first lab.
func (l learner) sampleCases() (picked []string) {
	course := l.course()
	for _, chapter := range course.Chapters() {
		if len(chapter.Labs) == 0 {
			continue
		}
		lab, err := course.Lab(chapter.Labs[0])
		l.must(err)
		for _, kind := range []string{"/right-", "/wrong-"} {
			cases := lab.Cases()
			picked = append(picked, cases[slices.IndexFunc(cases, func(c labs.Case) bool { return strings.Contains(c.String(), kind) })].String())
		}
	}
	return picked
}

func exactly(names []string) string { return "^(" + strings.Join(names, "|") + ")$" }

// TestOneLabOfEachChapter proves the sample. `make verify` proves the rest.
func TestOneLabOfEachChapter(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	picked := l.sampleCases()
	only := exactly(picked)
	l.run(0, "verify", "--only", only)
	if again := l.run(0, "verify", "--only", only); strings.Count(again, "proven before") != len(picked) {
		t.Errorf("proofs were not remembered:\n%s", again)
	}
	l.expect(l.run(2, "verify", "--only", "nothing-of-the-kind"), "picks no case")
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
