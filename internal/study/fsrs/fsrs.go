// Package fsrs schedules reviews by FSRS-6, the Free Spaced Repetition Scheduler of the
// Open Spaced Repetition project, from its published formulas and default weights.
package fsrs

import (
	"math"
	"time"
)

// A Rating says how well something was remembered.
type Rating int

// The ratings.
const (
	Again Rating = iota + 1
	Hard
	Good
	Easy
)

// w has the default weights, under the name and the indexes of the published formulas.
var w = [21]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

const (
	minStability = 0.001
	maxInterval  = 36500
)

// A Card is the memory of one thing. The zero value has had no review.
type Card struct {
	Stability  float64 // the days in which recall falls to 90%
	Difficulty float64 // from 1 to 10
	Last       time.Time
	Rating     Rating // of the last review
}

// Seen is true after the first review.
func (c Card) Seen() bool { return c.Rating != 0 }

// Interval is the days from the last review to the next, for a recall of 90%.
func (c Card) Interval() int { return int(min(max(1, math.Round(c.Stability)), maxInterval)) }

// Recall is the chance of remembering at a moment.
func (c Card) Recall(at time.Time) float64 {
	if !c.Seen() {
		return 0
	}
	factor := math.Pow(0.9, -1/w[20]) - 1
	return math.Pow(1+factor*c.daysUntil(at)/c.Stability, -w[20])
}

// daysUntil rounds, and does not count midnights, so that no time zone changes a card.
func (c Card) daysUntil(at time.Time) float64 { return max(0, math.Round(at.Sub(c.Last).Hours()/24)) }

// Review returns the card after one more review.
func (c Card) Review(rating Rating, at time.Time) Card {
	stability := w[rating-1]
	difficulty := firstDifficulty(rating)
	if c.Seen() {
		stability = c.nextStability(rating, at)
		difficulty = c.nextDifficulty(rating)
	}
	return Card{
		Stability:  max(stability, minStability),
		Difficulty: min(max(1, difficulty), 10),
		Last:       at,
		Rating:     rating,
	}
}

func firstDifficulty(rating Rating) float64 {
	return w[4] - math.Exp(w[5]*float64(rating-1)) + 1
}

// nextDifficulty moves with the rating, and then a little way back to that of an easy card.
func (c Card) nextDifficulty(rating Rating) float64 {
	moved := c.Difficulty - w[6]*float64(rating-Good)*(10-c.Difficulty)/9
	return w[7]*firstDifficulty(Easy) + (1-w[7])*moved
}

func (c Card) nextStability(rating Rating, at time.Time) float64 {
	forgotten := 1 - c.Recall(at)
	switch {
	case c.daysUntil(at) == 0:
		return c.stabilityOnSameDay(rating)
	case rating == Again:
		return c.stabilityAfterLapse(forgotten)
	default:
		return c.stabilityAfterRecall(rating, forgotten)
	}
}

func (c Card) stabilityOnSameDay(rating Rating) float64 {
	gain := math.Exp(w[17]*(float64(rating-Good)+w[18])) * math.Pow(c.Stability, -w[19])
	if rating >= Good {
		gain = max(1, gain)
	}
	return c.Stability * gain
}

func (c Card) stabilityAfterLapse(forgotten float64) float64 {
	lapsed := w[11] * math.Pow(c.Difficulty, -w[12]) * (math.Pow(c.Stability+1, w[13]) - 1) * math.Exp(w[14]*forgotten)
	return min(lapsed, c.Stability/math.Exp(w[17]*w[18]))
}

func (c Card) stabilityAfterRecall(rating Rating, forgotten float64) float64 {
	ease := 1.0
	switch rating {
	case Hard:
		ease = w[15]
	case Easy:
		ease = w[16]
	}
	gain := ease * math.Exp(w[8]) * (11 - c.Difficulty) * math.Pow(c.Stability, -w[9]) * (math.Exp(w[10]*forgotten) - 1)
	return c.Stability * (1 + gain)
}
