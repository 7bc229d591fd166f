// Package interview is the mock interview: how one is drawn, taken and reported.
package interview

import (
	"context"
	"io"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/usererr"
)

// The minutes of an interview.
const (
	MinMinutes     = 5
	DefaultMinutes = 30
	MaxMinutes     = 180
)

// Options describe an interview.
type Options struct {
	Minutes int
	Topics  []string // none for all of the course's own, so that a seed gives everyone the same
	Seed    *uint64  // in place of the history
}

// Validated checks what a learner has asked for, and replaces the topics by their ids.
func (o Options) Validated(c *course.Course) (Options, error) {
	if o.Minutes < MinMinutes || o.Minutes > MaxMinutes {
		return Options{}, usererr.Errorf("an interview takes from %d to %d minutes", MinMinutes, MaxMinutes)
	}
	var err error
	o.Topics, err = c.ChapterIDs(o.Topics)
	return o, err
}

// Incidents is how many an interview has, if its topics have enough.
func Incidents(minutes int) int {
	switch {
	case minutes >= 75:
		return 3
	case minutes >= 45:
		return 2
	case minutes >= 15:
		return 1
	default:
		return 0
	}
}

// Lock keeps other terminals out of the learner's interviews, until it is closed.
func Lock(ctx context.Context, h home.Home) (io.Closer, error) {
	busy := usererr.Errorf("an interview is open in another terminal; go on with it there, or leave it there first")
	return lockfile.Acquire(ctx, h.InterviewLock(), busy)
}
