package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A list checks each record as it is decoded, so that a long run of empty ones takes no memory.
type list[T interface{ check() error }] []T

func (l *list[T]) UnmarshalJSON(text []byte) error {
	decoder := strictly(bytes.NewReader(text))
	if opening, _ := decoder.Token(); opening == nil {
		return nil // null
	} else if opening != json.Delim('[') {
		return fmt.Errorf("%.20s stands in the place of a list", text)
	}
	for *l = append(list[T]{}, *l...); decoder.More(); {
		var record T
		if err := decoder.Decode(&record); err != nil {
			return err
		}
		if err := record.check(); err != nil {
			return fmt.Errorf("%w (number %d of its list)", err, len(*l)+1)
		}
		*l = append(*l, record)
	}
	return nil
}

func need(holds bool, problem string) error {
	if holds {
		return nil
	}
	return errors.New(problem)
}

// sound is true of a time that a stamp can hold.
func sound(t time.Time) bool { return t.UTC().Year() >= 1970 && t.UTC().Year() < 9999 }

// counts is true of figures that can be added up.
func counts(figures ...int) bool { return slices.Min(figures) >= 0 && slices.Max(figures) < 1_000_000 }

func soundIfSet(t time.Time) bool { return t.IsZero() || sound(t) }

func (r reading) check() error {
	return need(r.Chapter != "" && sound(r.At), "a reading needs a chapter and a time")
}

func (p place) check() error {
	return need(p.Chapter != "" && p.Share >= 0 && p.Share <= 1, "a bookmark needs a chapter, and a share from 0 to 1")
}

func (m Mark) check() error {
	return need(counts(m.Points, m.OutOf) && m.Points <= m.OutOf && (m.OutOf == 0 || !m.Correct), "an answer's points are impossible")
}

func (a answer) check() error {
	return cmp.Or(need(a.Chapter != "" && a.ID != "" && sound(a.At), "an answer needs a chapter, a question and a time"), a.Mark.check())
}

func (h hint) check() error {
	return need(h.Objective != "" && sound(h.At), "a hint needs an objective and a time")
}

func (a Attempt) check() error {
	return need(a.Lab != "" && sound(a.StartedAt) && soundIfSet(a.PassedAt) && soundIfSet(a.FailedAt), "an attempt needs a lab, and times that can be")
}

func (i Interview) check() error {
	const maxSteps = 1000
	return need(i.ID != "" && sound(i.StartedAt) && sound(i.EndedAt) && counts(i.Minutes, i.Pauses) && len(i.Steps) > 0 && len(i.Steps) <= maxSteps,
		"an interview needs an id, a start, an end, its minutes, and from 1 to 1000 steps")
}

func (s Step) check() error {
	return cmp.Or(need(s.Chapter != "" && (s.Question == "") != (s.Lab == "") && counts(s.Seconds, s.Starts), "an interview's step needs a chapter, and a question or a lab"),
		cmp.Or(s.Mark, &Mark{}).check())
}

func (g Goal) check() error {
	_, err := time.Parse(time.DateOnly, g.Date)
	return need((err == nil || g.Date == "") && g.MinutesADay >= MinMinutesADay && g.MinutesADay <= MaxMinutesADay, "the plan's date or minutes are impossible")
}
