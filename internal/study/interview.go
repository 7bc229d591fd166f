package study

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/lessons"
)

// The minutes of an interview.
const MinMinutes, DefaultMinutes, MaxMinutes = 5, 30, 180

// Incidents is how many an interview has, if its topics have enough.
func Incidents(minutes int) int {
	return count(minutes >= 15) + count(minutes >= 45) + count(minutes >= 75)
}

// Options describe an interview.
type Options struct {
	Minutes int
	Topics  []string // none for all of the course's own, so that a seed gives everyone the same
	Seed    *uint64  // in place of the history
}

// Interview draws a new one.
func (l Learner) Interview(o Options) progress.Interview {
	seed := mathrand.Uint64()
	if o.Seed != nil {
		seed, l = *o.Seed, Learner{Topics: l.Topics, Now: l.Now}
	}
	d := dealer{Learner: l, random: mathrand.New(mathrand.NewPCG(seed, 0)), room: time.Duration(o.Minutes) * time.Minute, dealt: map[hand]int{}}
	d.topics = shuffled(d.random, only(l.Topics, func(t Topic) bool { return len(o.Topics) == 0 && t.Pack == "" || slices.Contains(o.Topics, t.ID) }))
	sortBy(d.topics, l.strength)
	incidents := d.incidents(Incidents(o.Minutes))
	threads := d.threads()
	interview := progress.Interview{ID: rand.Text(), StartedAt: l.Now.UTC().Truncate(time.Second), Minutes: o.Minutes, Seed: o.Seed, Topics: o.Topics}
	// Questions come before, between and after the incidents, so that a slow learner still reaches each.
	for block := range len(incidents) + 1 {
		size := (len(threads) + len(incidents) - block) / (len(incidents) + 1 - block)
		for _, q := range slices.Concat(threads[:size]...) {
			interview.Steps = append(interview.Steps, progress.Step{Chapter: q.Chapter, Question: q.ID})
		}
		threads = threads[size:]
		if block < len(incidents) {
			interview.Steps = append(interview.Steps, incidents[block])
		}
	}
	return interview
}

type dealer struct {
	Learner
	random *mathrand.Rand
	topics []Topic // the weakest first
	room   time.Duration
	dealt  map[hand]int
}

func shuffled[T any](random *mathrand.Rand, all []T) []T {
	all = slices.Clone(all)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// incidents take up to two thirds of the time. They are the variants seen least, from as many topics as can be.
func (d *dealer) incidents(wanted int) (steps []progress.Step) {
	type candidate struct {
		Lab
		variant string
	}
	var candidates []candidate
	for _, topic := range d.topics {
		for _, lab := range shuffled(d.random, only(topic.Labs, func(lab Lab) bool { return lab.Incident })) {
			candidates = append(candidates, candidate{lab, d.leastTried(lab.ID, shuffled(d.random, lab.Variants))})
		}
	}
	sortBy(candidates, func(c candidate) int { return len(d.attempts[c.ID]) })
	share := d.room * 2 / 3 / time.Duration(max(1, wanted))
	for len(steps) < wanted {
		// One that is longer than its share is better than none.
		candidates = only(candidates, func(c candidate) bool { return c.length() < d.room })
		if len(candidates) == 0 {
			break
		}
		sortBy(candidates, func(c candidate) int {
			return count(slices.ContainsFunc(steps, func(s progress.Step) bool { return s.Chapter == c.Chapter }))
		})
		sortBy(candidates, func(c candidate) int { return d.tries(c.ID, c.variant) })
		sortBy(candidates, func(c candidate) time.Duration { return max(share, c.length()) })
		best := candidates[0]
		steps, candidates, d.room = append(steps, progress.Step{Chapter: best.Chapter, Lab: best.ID, Variant: best.variant}), candidates[1:], d.room-best.length()
	}
	return steps
}

// A suit groups the kinds of question that an interview takes turns with.
type suit int

const (
	spoken suit = iota
	picked
	worked // a manifest, a number or a selector
)

var turns = []suit{spoken, picked, worked, picked, worked}

func suitOf(q Question) suit {
	switch q.Kind {
	case lessons.Spoken:
		return spoken
	case lessons.Pick:
		return picked
	}
	return worked
}

// A hand is a topic's questions of one suit.
type hand struct {
	topic string
	suit  suit
}

// threads fill the room that is left. A thread is a question with its follow-ups.
func (d *dealer) threads() (threads [][]Question) {
	hands := map[hand][][]Question{}
	for _, topic := range d.topics {
		leads := shuffled(d.random, only(topic.Questions, func(q Question) bool { return q.Follows == "" }))
		sortBy(leads, func(q Question) float64 { return retained(d.cards[q.Key()], d.Now) })
		for _, lead := range leads {
			h := hand{topic.ID, suitOf(lead)}
			hands[h] = append(hands[h], only(topic.Questions, func(q Question) bool { return q.ID == lead.ID || q.Follows == lead.ID }))
		}
	}
	for before := -1; len(threads) > before; {
		before = len(threads)
		for _, s := range turns {
			if thread := d.deal(hands, s); thread != nil {
				threads = append(threads, thread)
			}
		}
	}
	return threads
}

// deal turns to the topic that has had the fewest questions.
func (d *dealer) deal(hands map[hand][][]Question, s suit) []Question {
	topics := slices.Clone(d.topics)
	sortBy(topics, func(t Topic) int { return d.dealt[hand{t.ID, s}] })
	sortBy(topics, func(t Topic) int {
		return d.dealt[hand{t.ID, spoken}] + d.dealt[hand{t.ID, picked}] + d.dealt[hand{t.ID, worked}]
	})
	for _, topic := range topics {
		h := hand{topic.ID, s}
		if d.dealt[h] == len(hands[h]) {
			continue
		}
		thread := hands[h][d.dealt[h]]
		if length := (Task{}).asking(thread).Length; length <= d.room {
			d.dealt[h]++
			d.room -= length
			return thread
		}
	}
	return nil
}
