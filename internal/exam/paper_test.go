package exam

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/property"
	"github.com/podschool/podschool/internal/task"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var builtIn = must(course.Load(content.Course))

func drawn(goal string, seed uint64) (Sitting, task.Sheet) {
	paper := must(Draw(must(builtIn.Track(goal)), must(builtIn.Tasks()), seed, false))
	return Sitting{Paper: paper, Minutes: DefaultMinutes, Began: nine}, must(paper.Sheet(builtIn.Task))
}

// reportOn gives all of each task's objectives one verdict.
func reportOn(sheet task.Sheet, verdicts []checkers.Verdict) checkers.Report {
	var report checkers.Report
	for i, d := range sheet.Tasks {
		for _, objective := range d.Lab.Objectives {
			report.Objectives = append(report.Objectives, checkers.Result{ID: objective.ID, Verdict: verdicts[i]})
		}
	}
	return report
}

func TestAPaperIsWeightedAsItsCurriculumAndScoredByItsWeights(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		goal := rapid.SampledFrom([]string{"ckad", "cka"}).Draw(t, "goal")
		s, sheet := drawn(goal, rapid.Uint64().Draw(t, "seed"))
		count := len(s.Items)
		verdicts := rapid.SliceOfN(rapid.SampledFrom([]checkers.Verdict{checkers.Passed, checkers.Failed, checkers.Settling, checkers.Broken}), count, count).Draw(t, "verdicts")
		verdicts[0] = checkers.Failed
		weights := map[string]float64{}
		ids := map[string]bool{}
		var passed, broken float64
		for i, item := range s.Items {
			weights[item.Domain] += item.Weight
			ids[item.Task] = true
			switch verdicts[i] {
			case checkers.Passed:
				passed += item.Weight
			case checkers.Broken:
				broken += item.Weight
			}
		}
		if count < 15 || count > 20 || len(ids) != count {
			t.Fatalf("got %+v", s.Items)
		}
		for _, domain := range must(builtIn.Track(goal)).Domains {
			if math.Abs(weights[domain.Name]-float64(domain.Weight)) > 1e-9 {
				t.Fatalf("%s weighs %g", domain.Name, weights[domain.Name])
			}
		}
		result := must(s.Grade(sheet, reportOn(sheet, verdicts), audit.History{}, minute(60)))
		if want := 100 * passed / (100 - broken); math.Abs(result.Score-want) > 0.051 {
			t.Fatalf("got %g, want %g", result.Score, want)
		}
	})
}

func TestTimeGoesToTheTaskOfTheNextRequestAndALateChangeEarnsNothing(t *testing.T) {
	s, sheet := drawn("ckad", 1)
	request := func(task, at int) *audit.Request {
		return &audit.Request{At: minute(at), Verb: "patch", Resource: "pods", Namespace: sheet.Tasks[task].Namespace}
	}
	history := audit.History{Reads: []*audit.Request{request(0, 2)}, Changes: []*audit.Request{request(0, 5), request(1, 9), request(2, 121)}}
	result := must(s.Grade(sheet, reportOn(sheet, slices.Repeat([]checkers.Verdict{checkers.Passed}, len(s.Items))), history, minute(130)))
	tasks := result.Tasks
	if tasks[0].Seconds != 300 || tasks[1].Seconds != 240 || tasks[2].Seconds != 0 || result.Seconds != 7200 {
		t.Errorf("got %d, %d and %d of %d seconds", tasks[0].Seconds, tasks[1].Seconds, tasks[2].Seconds, result.Seconds)
	}
	if tasks[2].Earned != 0 || tasks[2].LateChange == "" || tasks[1].Earned != tasks[1].Weight {
		t.Errorf("got %+v", tasks[1:3])
	}
}

func TestTheCKAHasATaskOnARealNodeJustWhereThereAreAny(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		realNodes := rapid.Bool().Draw(t, "real nodes")
		paper := must(DrawFrom(builtIn, "cka", rapid.Uint64().Draw(t, "seed"), realNodes))
		if must(paper.Sheet(builtIn.Task)).Lab.RealNodes != realNodes || realNodes && len(paper.LeftOut) > 0 {
			t.Fatalf("got %+v", paper)
		}
	})
}
