// Package study works out from a learner's history what they know, and what is due for review.
// A Learner is pure: the course, the history and the time are handed in. A Tracker reads those
// from the progress file, and a Recorder writes the session's events to it.
package study

import (
	"cmp"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/study/fsrs"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
)

// A Learner is the course and one history, at one moment. Days are those of that moment's zone.
type Learner struct {
	Topics        []Topic
	Now           time.Time
	LastInterview progress.Interview // the last that ended, or the zero value
	Track         course.Track       // what their plan is for
	Exams         []progress.Exam    // the oldest first

	read     map[string]time.Time
	cards    progress.Cards
	attempts map[string][]progress.Attempt // by lab, by fault and by task, the oldest first
	history  []progress.Attempt
	tasks    []progress.TaskResult
}

// NewLearner takes the interview that ended last, if any has.
func NewLearner(topics []Topic, history progress.History, lastInterview progress.Interview, now time.Time) Learner {
	attempts := map[string][]progress.Attempt{}
	for _, attempt := range history.Attempts {
		attempts[attempt.Lab] = append(attempts[attempt.Lab], attempt)
		if incident.IsID(attempt.Lab) {
			for _, fault := range incident.FaultsIn(attempt.Variant) {
				attempts[faultKey(fault)] = append(attempts[faultKey(fault)], attempt)
			}
		}
	}
	for _, result := range history.Tasks {
		attempts[taskKey(result.Task)] = append(attempts[taskKey(result.Task)], asAttempt(result))
	}
	return Learner{
		Exams:         history.Exams,
		tasks:         history.Tasks,
		Topics:        topics,
		Now:           now,
		LastInterview: lastInterview,
		read:          history.Read,
		cards:         history.Cards,
		attempts:      attempts,
		history:       history.Attempts,
	}
}

// Topic is the zero value for an id that the course does not have.
func (l Learner) Topic(id string) Topic {
	return list.Find(l.Topics, func(topic Topic) bool { return topic.ID == id })
}

// Today is the date in the learner's zone.
func (l Learner) Today() calendar.Date { return calendar.DateOf(l.Now) }

// DateOf is the day of t in the learner's zone.
func (l Learner) DateOf(t time.Time) calendar.Date { return calendar.DateOf(t.In(l.Now.Location())) }

// HasRead is true once a chapter was read to its end.
func (l Learner) HasRead(topic Topic) bool { return !l.read[topic.ID].IsZero() }

// ReadToday is true on the day that a chapter was first read to its end.
func (l Learner) ReadToday(topic Topic) bool { return l.DateOf(l.read[topic.ID]) == l.Today() }

// Unanswered lists the questions of a topic that the learner has never answered.
func (l Learner) Unanswered(topic Topic) []Question {
	return list.Filter(topic.Questions, func(q Question) bool { return !l.cards[q.Key()].Seen() })
}

// Recall is the chance that the learner now knows the answer. It is zero unless their last answer was right.
func (l Learner) Recall(q Question) float64 { return recallIfKnown(l.cards[q.Key()], l.Now) }

func recallIfKnown(card fsrs.Card, at time.Time) float64 {
	if card.Rating < fsrs.Good {
		return 0
	}
	return card.Recall(at)
}

// HasResult is true once an attempt at the lab was passed, failed or given up for its solution.
func (l Learner) HasResult(lab Lab) bool { return l.labCard(lab).Seen() }

// SolvedUnaided is true once the lab was passed with no hint and no cause shown, and without the solution.
func (l Learner) SolvedUnaided(lab Lab) bool {
	return slices.ContainsFunc(l.attempts[lab.ID], progress.Attempt.Unaided)
}

// labCard reviews a lab once for each attempt that came to a result.
func (l Learner) labCard(lab Lab) fsrs.Card {
	const allHints = 3 // of one objective, the last of which says what to do
	var card fsrs.Card
	for _, attempt := range l.attempts[lab.ID] {
		failed := !attempt.Passed() && !attempt.FailedAt.IsZero()
		hints := attempt.HelpToPass()
		switch {
		case attempt.Solution || failed:
			card = card.Review(fsrs.Again, cmp.Or(attempt.PassedAt, attempt.FailedAt, attempt.StartedAt))
		case !attempt.Passed():
			continue
		case hints >= allHints:
			card = card.Review(fsrs.Hard, attempt.PassedAt)
		case hints > 0:
			card = card.Review(fsrs.Good, attempt.PassedAt)
		default:
			card = card.Review(fsrs.Easy, attempt.PassedAt)
		}
	}
	return card
}

// Attempts counts the starts of a lab.
func (l Learner) Attempts(lab Lab) int { return len(l.attempts[lab.ID]) }

// Tries counts the starts of one variant.
func (l Learner) Tries(lab Lab, variant string) int {
	if incident.IsID(lab.ID) {
		return l.FaultTries(variant)
	}
	tries := 0
	for _, attempt := range l.attempts[lab.ID] {
		if attempt.Variant == variant {
			tries++
		}
	}
	return tries
}

// LeastTried takes the first among equals.
func (l Learner) LeastTried(lab Lab, variants []string) string {
	return slices.MinFunc(variants, func(a, b string) int { return cmp.Compare(l.Tries(lab, a), l.Tries(lab, b)) })
}

// anotherVariant is never the last attempt's, if the lab has two.
func (l Learner) anotherVariant(lab Lab) string {
	attempts := l.attempts[lab.ID]
	if len(attempts) == 0 || len(lab.Variants) == 1 {
		return l.LeastTried(lab, lab.Variants)
	}
	last := attempts[len(attempts)-1].Variant
	others := list.Filter(lab.Variants, func(variant string) bool { return variant != last })
	return l.LeastTried(lab, others)
}
