package study

import (
	"time"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/study/fsrs"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/lessons"
)

const (
	// ReadyAt is the mastery from which a chapter counts as ready.
	ReadyAt = 70
	// NeutralStrength is that of a topic with no result. A topic below it is weak.
	NeutralStrength = 50
	// recalledAt is the chance of recall below which a right answer no longer counts.
	recalledAt = 0.8
	// repeatAfter is the least time between a pass and one that shows that the skill has lasted.
	repeatAfter = 24 * time.Hour
)

// A Summary is a learner's mastery and activity, as `progress --json` prints it.
type Summary struct {
	Mastery  int             `json:"mastery"` // the mean of the chapters'
	Ready    int             `json:"ready"`   // chapters
	Chapters []Mastery       `json:"chapters"`
	Activity []Activity      `json:"activity"`
	Faults   []FaultResult   `json:"faults"`
	Exams    []progress.Exam `json:"exams"`
	Tasks    []TaskRecord    `json:"tasks"`

	FaultCount int                `json:"-"` // that there are
	Today      calendar.Date      `json:"-"`
	Interview  progress.Interview `json:"-"` // the last
}

// A Mastery is how far the learner is in one chapter.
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
func (m Mastery) Weak() bool { return m.Strength < NeutralStrength }

// Summary takes the counts of all the answers there have been.
func (l Learner) Summary(answers []progress.AnswerCount) Summary {
	summary := Summary{Activity: l.activity(answers), Faults: l.faultResults(), Today: l.Today(), Interview: l.LastInterview}
	summary.Exams = append([]progress.Exam{}, l.Exams...) // a list in JSON, never null
	summary.Tasks = l.taskRecords()
	total := 0
	for _, topic := range l.Topics {
		chapter := l.mastery(topic)
		summary.Chapters = append(summary.Chapters, chapter)
		total += chapter.Mastery
		summary.FaultCount += len(topic.Faults)
		if chapter.Mastery >= ReadyAt {
			summary.Ready++
		}
	}
	summary.Mastery = total / max(1, len(l.Topics))
	return summary
}

func (l Learner) mastery(topic Topic) Mastery {
	m := Mastery{ID: topic.ID, Title: topic.Title, Strength: l.Strength(topic), Read: l.HasRead(topic), Labs: len(topic.Labs)}
	for _, q := range topic.Questions {
		recalled := l.Recall(q) >= recalledAt
		if q.Kind == lessons.Spoken {
			m.Spoken++
			if recalled {
				m.SelfAssessed++
			}
		} else {
			m.Questions++
			if recalled {
				m.Recalled++
			}
		}
	}
	for _, lab := range topic.Labs {
		if l.SolvedUnaided(lab) {
			m.Unaided++
		}
		if l.solvedAgain(lab) {
			m.Again++
		}
	}
	m.Mastery = m.percent()
	return m
}

// percent is a weighted mean of the parts that the chapter has.
func (m Mastery) percent() int {
	read := 0
	if m.Read {
		read = 1
	}
	parts := []struct{ weight, done, of int }{
		{10, read, 1},
		{30, m.Recalled, m.Questions},
		{40, m.Unaided, m.Labs},
		{20, m.Again, m.Labs},
	}
	var earned, possible int
	for _, part := range parts {
		if part.of > 0 {
			earned += 100 * part.weight * part.done / part.of
			possible += part.weight
		}
	}
	return earned / possible
}

func (l Learner) solvedAgain(lab Lab) bool {
	passes := list.Filter(l.attempts[lab.ID], progress.Attempt.Passed)
	for _, pass := range passes {
		if pass.Unaided() && pass.PassedAt.Sub(passes[0].PassedAt) >= repeatAfter {
			return true
		}
	}
	return false
}

// Strength is the percentage of a topic's latest results that were good. Unlike mastery, it does not rise with mere work done.
func (l Learner) Strength(topic Topic) int {
	const labWeight = 3
	// It starts from one good and one bad result, so that a single answer does not decide it.
	good := 1
	bad := 1
	for _, q := range topic.Questions {
		// A spoken answer with most of its points is neither good nor bad.
		switch l.cards[q.Key()].Rating {
		case fsrs.Good:
			good++
		case fsrs.Again:
			bad++
		}
	}
	for _, lab := range topic.reviewedAsLabs() {
		card := l.labCard(lab)
		switch {
		case card.Rating == fsrs.Easy:
			good += labWeight
		case card.Seen():
			bad += labWeight
		}
	}
	return 100 * good / (good + bad)
}
