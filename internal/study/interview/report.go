package interview

import (
	"slices"
	"time"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/fsrs"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
)

// A Tally sums steps up. A step that was not reached counts only as that.
type Tally struct {
	Right, Graded           int
	Points, OutOf           int // self-assessed
	Named, Fixed, Incidents int
	Unreached               int
	Taken                   time.Duration
}

// TallyOf takes the steps of an interview, or some of them.
func TallyOf(steps []progress.Step) Tally {
	var tally Tally
	for _, step := range steps {
		tally.add(step)
	}
	return tally
}

func (t *Tally) add(step progress.Step) {
	t.Taken += time.Duration(step.Seconds) * time.Second
	switch {
	case step.Mark == nil:
		t.Unreached++
	case step.Lab != "":
		t.Incidents++
		if step.Mark.Correct {
			t.Fixed++
		}
		if step.Given != "" && step.Given == step.Cause {
			t.Named++
		}
	case step.Mark.OutOf > 0:
		t.Points += step.Mark.Points
		t.OutOf += step.Mark.OutOf
	default:
		t.Graded++
		if step.Mark.Correct {
			t.Right++
		}
	}
}

// A Report is an interview by topic, the one with the worst misses first.
type Report struct {
	progress.Interview
	Results []Result
}

// A Result is how one topic went, and what to do about it.
type Result struct {
	Topic    study.Topic
	Steps    []progress.Step
	Sections []string    // to read again, as CHAPTER or CHAPTER/SECTION
	Labs     []study.Lab // to do
}

// NewReport keeps a topic that the course does not have, under its id.
func NewReport(learner study.Learner, interview progress.Interview) Report {
	var ids []string
	byTopic := map[string][]progress.Step{}
	for _, step := range interview.Steps {
		if !slices.Contains(ids, step.Chapter) {
			ids = append(ids, step.Chapter)
		}
		byTopic[step.Chapter] = append(byTopic[step.Chapter], step)
	}
	list.SortBy(ids, func(id string) int {
		return slices.IndexFunc(learner.Topics, func(topic study.Topic) bool { return topic.ID == id })
	})
	report := Report{Interview: interview}
	for _, id := range ids {
		topic := learner.Topic(id)
		topic.ID = id
		report.Results = append(report.Results, newResult(learner, topic, byTopic[id]))
	}
	list.SortBy(report.Results, func(result Result) int { return -severity(result.Steps) })
	return report
}

// Missed is true of a step that was tried, and fell short in any way.
func Missed(step progress.Step) bool {
	if step.Mark == nil {
		return false
	}
	wrongCause := step.Lab != "" && step.Given != step.Cause
	return step.Mark.Rating() < fsrs.Good || wrongCause
}

// severity weighs an incident's miss most, and a self-assessed one least.
func severity(steps []progress.Step) int {
	total := 0
	for _, step := range list.Filter(steps, Missed) {
		switch {
		case step.Lab != "":
			total += 4
		case step.Mark.OutOf == 0:
			total += 2
		default:
			total++
		}
	}
	return total
}

func newResult(learner study.Learner, topic study.Topic, steps []progress.Step) Result {
	result := Result{Topic: topic, Steps: steps}
	missed := list.Filter(steps, Missed)
	for _, step := range missed {
		question := topic.Question(step.Question)
		lab := topic.Lab(step.Lab)
		if question.ID == "" && lab.ID == "" {
			continue // It is from another release of the course.
		}
		if lab.ID != "" {
			result.Labs = append(result.Labs, lab)
		}
		section := topic.ID
		if question.Section != "" {
			section += "/" + question.Section
		}
		if !slices.Contains(result.Sections, section) {
			result.Sections = append(result.Sections, section)
		}
	}
	if len(missed) > 0 && len(result.Labs) == 0 {
		next := list.Find(topic.Labs, func(lab study.Lab) bool { return !learner.SolvedUnaided(lab) })
		if next.ID != "" {
			result.Labs = append(result.Labs, next)
		}
	}
	return result
}
