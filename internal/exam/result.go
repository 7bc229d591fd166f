package exam

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/internal/task"
)

const (
	// PassMark is that of both real exams.
	PassMark = 66
	// maxPause is the most that the time before one request counts for.
	maxPause = 15 * time.Minute
	// inFlight is how long a request that was accepted in time may take to be logged.
	inFlight = 2 * time.Second
)

// ErrNothingGraded means that there is no score, since every task's grading is broken.
var ErrNothingGraded = errors.New("no task could be graded")

// A Result is a graded exam, as `exam submit --json` prints it.
type Result struct {
	Goal             string         `json:"goal"`
	Seed             uint64         `json:"seed"`
	Score            float64        `json:"score"`
	PassMark         int            `json:"pass_mark"`
	Passed           bool           `json:"passed"`
	Seconds          int            `json:"seconds"`
	GivenBackSeconds int            `json:"given_back_seconds"`
	EndedAt          time.Time      `json:"ended_at"`
	Domains          []DomainResult `json:"domains"`
	Tasks            []TaskResult   `json:"tasks"`
}

// A DomainResult leaves out the tasks that could not be graded.
type DomainResult struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Earned float64 `json:"earned"`
}

// A TaskResult is what one task earned of its weight.
type TaskResult struct {
	Number      int               `json:"number"`
	ID          string            `json:"id"`
	Title       string            `json:"title"`
	Domain      string            `json:"domain"`
	Weight      float64           `json:"weight"`
	Earned      float64           `json:"earned"`
	Broken      bool              `json:"broken"`      // it is left out of the score
	LateChange  string            `json:"late_change"` // one that was made after the time was up, so that it earns nothing
	Seconds     int               `json:"seconds"`
	Objectives  []ObjectiveResult `json:"objectives"`
	QuickestWay string            `json:"quickest_way"`
	Section     string            `json:"section"`
}

// FirstLoss says what was seen of the first objective that is not met. It is empty if all are.
func (t TaskResult) FirstLoss() string {
	for _, objective := range t.Objectives {
		if objective.Verdict != checkers.Passed {
			return objective.Observed
		}
	}
	return ""
}

// An ObjectiveResult with no weight is that of a rule.
type ObjectiveResult struct {
	checkers.Result
	Weight float64 `json:"weight"`
}

// Grade scores a report on the sitting's sheet. The history says where the time went, and what came too late.
func (s Sitting) Grade(sheet task.Sheet, report checkers.Report, history audit.History, now time.Time) (Result, error) {
	used := s.allowed() - s.Left(now)
	result := Result{Goal: s.Goal, Seed: s.Seed, PassMark: PassMark, Seconds: int(used.Seconds()), GivenBackSeconds: int(s.GivenBack().Seconds())}
	result.EndedAt = s.Began.Add(used + s.GivenBack()).Truncate(time.Second)
	spent := s.timeSpent(sheet, history)
	tooLate := s.Deadline().Add(history.Skew + inFlight)
	var earned, possible float64
	for i, drawn := range sheet.Tasks {
		t := gradeTask(drawn, s.Items[i], report)
		t.Seconds = int(spent[i].Seconds())
		// The learner's certificate has expired by then, so this takes a credential of their own making.
		if late := history.Last(func(r *audit.Request) bool { return r.At.After(tooLate) && concerns(r, drawn) }); late != nil {
			t.LateChange = late.String()
			t.Earned = 0
		}
		result.Tasks = append(result.Tasks, t)
		if !t.Broken {
			earned += t.Earned
			possible += t.Weight
			result.addToDomain(t)
		}
	}
	slices.SortFunc(result.Domains, func(a, b DomainResult) int { return strings.Compare(a.Name, b.Name) })
	if possible == 0 {
		return Result{}, ErrNothingGraded
	}
	result.Score = math.Round(1000*earned/possible) / 10
	result.Passed = result.Score >= PassMark
	return result, nil
}

func gradeTask(drawn task.Drawn, item Item, report checkers.Report) TaskResult {
	mark := drawn.Mark(report)
	t := TaskResult{
		Number:      drawn.Number,
		ID:          drawn.ID,
		Title:       drawn.Title,
		Domain:      item.Domain,
		Weight:      item.Weight,
		Earned:      item.Weight * mark.Earned,
		Broken:      mark.Broken,
		QuickestWay: drawn.Lab.QuickestWay(),
		Section:     drawn.Section,
	}
	for _, result := range mark.Results {
		t.Objectives = append(t.Objectives, ObjectiveResult{Result: result, Weight: item.Weight * drawn.ShareOf(result.ID)})
	}
	return t
}

func (r *Result) addToDomain(t TaskResult) {
	at := slices.IndexFunc(r.Domains, func(d DomainResult) bool { return d.Name == t.Domain })
	if at < 0 {
		at = len(r.Domains)
		r.Domains = append(r.Domains, DomainResult{Name: t.Domain})
	}
	r.Domains[at].Weight += t.Weight
	r.Domains[at].Earned += t.Earned
}

// concerns goes by the rule that all of a task's objects are in its namespace, or are named after it.
func concerns(r *audit.Request, drawn task.Drawn) bool {
	if r.Namespace != "" {
		return strings.Contains(r.Namespace, drawn.Namespace)
	}
	return strings.Contains(r.Name, drawn.Namespace) || drawn.Worker != "" && r.Name == drawn.Worker
}

// timeSpent gives the time before each of the learner's requests to the task that the request is about.
func (s Sitting) timeSpent(sheet task.Sheet, history audit.History) []time.Duration {
	requests := slices.Concat(history.Reads, history.Changes)
	slices.SortStableFunc(requests, func(a, b *audit.Request) int { return a.At.Compare(b.At) })
	spent := make([]time.Duration, len(sheet.Tasks))
	last := s.Began
	for _, r := range requests {
		at := r.At.Add(-history.Skew)
		i := slices.IndexFunc(sheet.Tasks, func(drawn task.Drawn) bool { return concerns(r, drawn) })
		if i < 0 || at.After(s.Deadline()) {
			continue
		}
		pause := at.Sub(last)
		for _, outage := range s.Outages {
			if !outage.From.Before(last) && outage.From.Before(at) {
				pause -= outage.To.Sub(outage.From)
			}
		}
		spent[i] += min(max(0, pause), maxPause)
		last = at
	}
	return spent
}
