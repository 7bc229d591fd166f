package study

import (
	"maps"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/fsrs"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/lessons"
)

const (
	// ReadyAt is the mastery from which a chapter counts as ready.
	ReadyAt = 70
	// recalledAt is the chance of recall below which a right answer no longer counts.
	recalledAt = 0.8
	// later is the least time between a pass and one that shows that it has lasted.
	later = 24 * time.Hour
	// untested is the strength of a topic with no result. One that is lower is weak.
	untested = 50
)

// A Standing is a learner's mastery and activity, as `progress --json` prints it.
type Standing struct {
	Mastery  int       `json:"mastery"` // the mean of the chapters'
	Ready    int       `json:"ready"`   // chapters
	Chapters []Mastery `json:"chapters"`
	Activity []Effort  `json:"activity"`

	Today     Date               `json:"-"`
	Interview progress.Interview `json:"-"` // the last
}

// A Mastery is the standing in one chapter.
type Mastery struct {
	ID           string `json:"id"`
	Title        string `json:"title"`
	Mastery      int    `json:"mastery"`
	Strength     int    `json:"strength"`
	Read         bool   `json:"read"`
	Questions    int    `json:"questions"` // that are graded
	Recalled     int    `json:"recalled"`
	Labs         int    `json:"labs"`
	Unaided      int    `json:"solved_unaided"`
	Again        int    `json:"solved_again"`
	Spoken       int    `json:"spoken"`
	SelfAssessed int    `json:"self_assessed"` // spoken questions with every point ticked
}

// Weak is true of a chapter with more misses than successes.
func (m Mastery) Weak() bool { return m.Strength < untested }

// An Effort is what was done on one day.
type Effort struct {
	Date         Date `json:"date"`
	ChaptersRead int  `json:"chapters_read"`
	Answers      int  `json:"answers"`
	LabsStarted  int  `json:"labs_started"`
	LabsPassed   int  `json:"labs_passed"`
}

// retained is the chance of recall of what was last got right, and zero of anything else.
func retained(card fsrs.Card, at time.Time) float64 {
	if card.Rating < fsrs.Good {
		return 0
	}
	return card.Recall(at)
}

// Standing takes all the answers there have been.
func (l Learner) Standing(answers []progress.Burst) Standing {
	s := Standing{Activity: l.activity(answers), Today: l.Today(), Interview: l.interview}
	for _, topic := range l.Topics {
		m := l.mastery(topic)
		s.Chapters, s.Mastery = append(s.Chapters, m), s.Mastery+m.Mastery
		s.Ready += count(m.Mastery >= ReadyAt)
	}
	s.Mastery /= max(1, len(l.Topics))
	return s
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (l Learner) mastery(topic Topic) Mastery {
	m := Mastery{ID: topic.ID, Title: topic.Title, Strength: l.strength(topic), Read: l.hasRead(topic), Labs: len(topic.Labs)}
	for _, q := range topic.Questions {
		recalled := count(retained(l.cards[q.Key()], l.Now) >= recalledAt)
		if q.Kind == lessons.Spoken {
			m.Spoken, m.SelfAssessed = m.Spoken+1, m.SelfAssessed+recalled
		} else {
			m.Questions, m.Recalled = m.Questions+1, m.Recalled+recalled
		}
	}
	for _, lab := range topic.Labs {
		passes := only(l.attempts[lab.ID], progress.Attempt.Passed)
		m.Unaided += count(l.solvedUnaided(lab))
		m.Again += count(slices.ContainsFunc(passes, func(a progress.Attempt) bool { return a.Unaided() && a.PassedAt.Sub(passes[0].PassedAt) >= later }))
	}
	earned, possible := 0, 0
	for _, part := range []struct{ weight, got, of int }{{10, count(m.Read), 1}, {30, m.Recalled, m.Questions}, {40, m.Unaided, m.Labs}, {20, m.Again, m.Labs}} {
		if part.of > 0 {
			earned, possible = earned+100*part.weight*part.got/part.of, possible+part.weight
		}
	}
	m.Mastery = earned / possible
	return m
}

func (l Learner) hasRead(topic Topic) bool { return !l.read[topic.ID].IsZero() }

func (l Learner) solvedUnaided(lab Lab) bool {
	return slices.ContainsFunc(l.attempts[lab.ID], progress.Attempt.Unaided)
}

// strength is the percentage of the latest results that were good. Unlike mastery, it does not rise with mere work done.
// One good and one bad result are added, so that a single answer does not decide it.
func (l Learner) strength(topic Topic) int {
	const labWeight = 3
	good, all := 1, 2
	for _, q := range topic.Questions {
		rating := l.cards[q.Key()].Rating // Most of the points of a spoken answer are neither good nor bad.
		good, all = good+count(rating == fsrs.Good), all+count(rating == fsrs.Good || rating == fsrs.Again)
	}
	for _, lab := range topic.Labs {
		card := l.labCard(lab.ID)
		good, all = good+labWeight*count(card.Rating == fsrs.Easy), all+labWeight*count(card.Seen())
	}
	return 100 * good / all
}

func (l Learner) activity(answers []progress.Burst) []Effort {
	days := map[Date]*Effort{}
	on := func(t time.Time) *Effort {
		date := l.dateOf(t)
		if days[date] == nil {
			days[date] = &Effort{Date: date}
		}
		return days[date]
	}
	for _, burst := range answers {
		on(burst.At).Answers += burst.Answers
	}
	for _, at := range l.read {
		on(at).ChaptersRead++
	}
	for _, attempts := range l.attempts {
		for _, attempt := range attempts {
			on(attempt.StartedAt).LabsStarted++
			if attempt.Passed() {
				on(attempt.PassedAt).LabsPassed++
			}
		}
	}
	all := []Effort{}
	for _, date := range slices.Sorted(maps.Keys(days)) {
		all = append(all, *days[date])
	}
	return all
}
