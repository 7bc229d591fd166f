package study

import (
	"slices"
	"time"

	"github.com/podschool/podschool/internal/fsrs"
	"github.com/podschool/podschool/internal/progress"
)

// A Tally sums steps up. What was not reached counts for nothing but that.
type Tally struct {
	Right, Graded           int
	Points, OutOf           int // self-assessed
	Named, Fixed, Incidents int
	Unreached               int
	Taken                   time.Duration
}

// TallyOf takes the steps of an interview, or some of them.
func TallyOf(steps []progress.Step) (t Tally) {
	for _, step := range steps {
		t.Taken += time.Duration(step.Seconds) * time.Second
		switch {
		case step.Mark == nil:
			t.Unreached++
		case step.Lab != "":
			t.Incidents, t.Fixed, t.Named = t.Incidents+1, t.Fixed+count(step.Mark.Correct), t.Named+count(step.Given != "" && step.Given == step.Cause)
		case step.Mark.OutOf > 0:
			t.Points, t.OutOf = t.Points+step.Mark.Points, t.OutOf+step.Mark.OutOf
		default:
			t.Graded, t.Right = t.Graded+1, t.Right+count(step.Mark.Correct)
		}
	}
	return t
}

// A Report is an interview by topic, the one with the gravest misses first.
type Report struct {
	progress.Interview
	Results []Result
}

// A Result is how one topic went, and what to do about it.
type Result struct {
	Topic    Topic
	Steps    []progress.Step
	Sections []string // to read again, as CHAPTER or CHAPTER/SECTION
	Labs     []Lab    // to do
}

// Report keeps a topic that the course does not have, under its id.
func (l Learner) Report(interview progress.Interview) Report {
	report := Report{Interview: interview}
	byTopic := map[string][]progress.Step{}
	var ids []string
	for _, step := range interview.Steps {
		byTopic[step.Chapter] = append(byTopic[step.Chapter], step)
		if len(byTopic[step.Chapter]) == 1 {
			ids = append(ids, step.Chapter)
		}
	}
	sortBy(ids, func(id string) int { return slices.IndexFunc(l.Topics, func(t Topic) bool { return t.ID == id }) })
	for _, id := range ids {
		topic := l.Topic(id)
		topic.ID = id
		report.Results = append(report.Results, l.result(topic, byTopic[id]))
	}
	sortBy(report.Results, func(r Result) (rank int) {
		for _, step := range only(r.Steps, Missed) {
			rank -= 1 + count(step.Mark.OutOf == 0) + 2*count(step.Lab != "")
		}
		return rank
	})
	return report
}

// Missed is true of a step that was tried, and fell short in any way.
func Missed(step progress.Step) bool {
	return step.Mark != nil && (step.Mark.Rating() < fsrs.Good || step.Lab != "" && step.Given != step.Cause)
}

func (l Learner) result(topic Topic, steps []progress.Step) Result {
	r := Result{Topic: topic, Steps: steps}
	missed := only(steps, Missed)
	for _, step := range missed {
		q, lab := topic.Question(step.Question), topic.Lab(step.Lab)
		section := topic.ID
		if q.Section != "" {
			section += "/" + q.Section
		}
		if lab.ID != "" {
			r.Labs = append(r.Labs, lab)
		}
		if (q.ID != "" || lab.ID != "") && !slices.Contains(r.Sections, section) {
			r.Sections = append(r.Sections, section)
		}
	}
	if next := first(topic.Labs, func(lab Lab) bool { return !l.solvedUnaided(lab) }); len(missed) > 0 && len(r.Labs) == 0 && next.ID != "" {
		r.Labs = append(r.Labs, next)
	}
	return r
}
