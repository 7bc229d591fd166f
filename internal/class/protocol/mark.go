package protocol

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"
)

// A LateRule says what a pass after the due time loses. The zero value takes nothing off.
type LateRule struct {
	Percent int  `json:"percent"`
	PerDay  bool `json:"per_day,omitempty"` // for each 24 hours that have begun
}

func (r LateRule) String() string {
	switch {
	case r.Percent == 0:
		return "late work counts in full"
	case r.Percent == 100:
		return "late work earns nothing"
	case r.PerDay:
		return fmt.Sprintf("late work loses %d%% a day", r.Percent)
	}
	return fmt.Sprintf("late work loses %d%%", r.Percent)
}

func (r LateRule) percentOff(due, done time.Time) int {
	const day = 24 * time.Hour
	if due.IsZero() || !done.After(due) {
		return 0
	}
	if !r.PerDay {
		return r.Percent
	}
	days := int((done.Sub(due) + day - 1) / day)
	return min(100, days*r.Percent)
}

// A Place is where a lab was graded.
type Place string

// The places. A learner has a shell in the first two.
const (
	OnLaptop Place = "laptop"
	InSeat   Place = "seat" // whose learner joined while seats had no sandbox, and so may have its token
	ByClass  Place = "class"
)

// Phrase follows the word "graded".
func (p Place) Phrase() string {
	switch p {
	case ByClass:
		return "by the class"
	case InSeat:
		return "in the learner's seat"
	}
	return "on the learner's laptop"
}

// Caution is printed with every report of results. It takes the least trusted place of any learner.
func (p Place) Caution() string {
	switch p {
	case ByClass:
		return "Graded by the class, out of the learners' reach. That does not show who typed, or what help they had elsewhere."
	case InSeat:
		return "Some were graded in the learner's own seat, where an earlier release gave them a shell, so those learners can forge their own results."
	}
	return "Graded on each learner's own machine, so a learner can forge their own results."
}

// Points have at most two decimals, as in a gradebook.
type Points float64

// Rounded drops any further decimals.
func (p Points) Rounded() Points { return Points(math.Round(float64(p)*100) / 100) }

func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) }

// A Mark is what a learner has earned on an item.
type Mark struct {
	Points     Points   `json:"points"`
	Of         Points   `json:"of"`
	PercentOff int      `json:"percent_off"`     // for being late
	Missing    bool     `json:"missing"`         // the time is up, and there is no pass
	Score      *float64 `json:"score,omitempty"` // of an exam
	GradedOn   Place    `json:"graded_on"`
}

// Remark says why points were lost, if any were.
func (m Mark) Remark() string {
	switch {
	case m.Missing:
		return "not done in time"
	case m.PercentOff > 0:
		return fmt.Sprintf("late, %d%% off", m.PercentOff)
	}
	return ""
}

// MarkFor takes a learner's work. The item must have that learner's schedule.
// There is no mark for an item with no points, or for one that is neither done nor overdue.
func (i Item) MarkFor(work Work, now time.Time, place Place) *Mark {
	if i.Points == 0 {
		return nil
	}
	isPast := func(bound, moment time.Time) bool { return !bound.IsZero() && moment.After(bound) }
	mark := &Mark{Of: i.Points, Score: work.Score, GradedOn: place}
	done := work.DoneAt
	earned := i.Points
	if work.Score != nil {
		earned *= Points(*work.Score) / 100
	}
	switch {
	case done.IsZero() && !isPast(i.Due, now) && !isPast(i.Closes, now):
		return nil
	case done.IsZero():
		mark.Missing = true
	// An exam that began in time stops at the closing time by itself, but for what an outage gave back.
	case isPast(i.Closes, cmp.Or(work.BeganAt, done)):
		mark.PercentOff = 100
	default:
		mark.PercentOff = i.LateRule.percentOff(i.Due, done)
		mark.Points = (earned * Points(100-mark.PercentOff) / 100).Rounded()
	}
	return mark
}
