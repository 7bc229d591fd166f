package study_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/fsrs"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/property"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/lessons"
)

// It is still the 9th in UTC.
var now = time.Date(2027, time.March, 10, 7, 0, 0, 0, time.FixedZone("Auckland", 13*60*60))

func topics(t *testing.T) []study.Topic {
	course, loadErr := school.LoadCourse(content.Course)
	all, err := course.Topics()
	if err := errors.Join(loadErr, err); err != nil {
		t.Fatal(err)
	}
	return all
}

// anyHistory has begun some topics, in the last month.
func anyHistory(t *rapid.T, topics []study.Topic) progress.History {
	h := progress.History{Read: map[string]time.Time{}, Cards: progress.Cards{}}
	for _, topic := range rapid.Permutation(topics).Draw(t, "topics")[:rapid.IntRange(0, len(topics)).Draw(t, "begun")] {
		at, well := now.Add(-time.Duration(rapid.IntRange(0, 720).Draw(t, "hours"))*time.Hour), rapid.Bool().Draw(t, "well")
		if rapid.Bool().Draw(t, "read") {
			h.Read[topic.ID] = at
		}
		for _, q := range topic.Questions[:rapid.IntRange(0, len(topic.Questions)).Draw(t, "answered")] {
			h.Cards[q.Key()] = fsrs.Card{}.Review(progress.Mark{Correct: well}.Rating(), at)
		}
		for _, lab := range topic.Labs[:rapid.IntRange(0, len(topic.Labs)).Draw(t, "solved")] {
			h.Attempts = append(h.Attempts, progress.Attempt{Lab: lab.ID, Variant: lab.Variants[0], StartedAt: at, PassedAt: at, Solution: !well})
		}
	}
	return h
}

func TestAPlanKeepsToItsMinutesAndPrerequisitesAndDropsNothing(t *testing.T) {
	all := topics(t)
	property.Check(t, func(t *rapid.T) {
		history := anyHistory(t, all)
		learner := study.NewLearner(all, history, progress.Interview{}, now)
		goal := progress.Goal{Date: now.AddDate(0, 0, rapid.IntRange(0, 60).Draw(t, "days")).Format(time.DateOnly), MinutesADay: rapid.IntRange(10, 200).Draw(t, "minutes")}
		plan, unread, news := learner.Plan(goal), map[string]time.Duration{}, time.Duration(0)
		for _, topic := range all {
			if history.Read[topic.ID].IsZero() {
				unread[topic.ID] = time.Duration(topic.Minutes) * time.Minute
			}
		}
		for i, day := range plan.Days {
			room := time.Duration(goal.MinutesADay) * time.Minute
			if i == 0 {
				room = max(0, room-plan.Spent)
			}
			if study.Total(day.Tasks) > room {
				t.Fatalf("%s takes %v of %v", day.Date, study.Total(day.Tasks), room)
			}
			for _, task := range slices.DeleteFunc(day.Tasks, func(t study.Task) bool { return t.Kind > study.Solve }) {
				first := learner.Topic(task.Chapter).Needs
				news += task.Length
				if task.Kind == study.Read {
					unread[task.Chapter] -= task.Length
				} else {
					first = slices.Concat(first, []string{task.Chapter})
				}
				if slices.ContainsFunc(first, func(id string) bool { return unread[id] > 0 }) {
					t.Fatalf("%s, on %s, comes before one of %v is read", task.Title, day.Date, first)
				}
			}
		}
		nothingFits := learner.Plan(progress.Goal{Date: now.Format(time.DateOnly), MinutesADay: -1})
		if whole := study.Total(nothingFits.LeftOut); news+study.Total(plan.LeftOut) != whole {
			t.Fatalf("of %v, it has %v and leaves out %v", whole, news, study.Total(plan.LeftOut))
		}
		goal.MinutesADay = learner.Enough(goal)
		if goal.MinutesADay > 0 && len(learner.Plan(goal).LeftOut) > 0 {
			t.Fatalf("%d minutes are not enough", goal.MinutesADay)
		}
	})
}

func TestAnInterviewFitsItsTimeAndTopics(t *testing.T) {
	all := topics(t)
	property.Check(t, func(t *rapid.T) {
		learner := study.NewLearner(all, anyHistory(t, all), progress.Interview{}, now)
		o := study.Options{Minutes: rapid.IntRange(study.MinMinutes, study.MaxMinutes).Draw(t, "minutes"), Seed: new(rapid.Uint64().Draw(t, "seed"))}
		for _, topic := range rapid.SliceOfN(rapid.SampledFrom(all), 0, 2).Draw(t, "topics") {
			o.Topics = append(o.Topics, topic.ID)
		}
		steps := learner.Interview(o).Steps
		if novice := study.NewLearner(all, progress.History{}, progress.Interview{}, now); !reflect.DeepEqual(steps, novice.Interview(o).Steps) {
			t.Fatal("a history changed the interview of a seed")
		}
		seconds, incidents, seen := 0, 0, map[string]bool{}
		for i, step := range steps {
			topic, id := learner.Topic(step.Chapter), step.Chapter+"/"+step.Question+step.Lab
			switch q := topic.Question(step.Question); {
			case seen[id] || o.Topics != nil && !slices.Contains(o.Topics, step.Chapter):
				t.Fatalf("it has %s", id)
			case step.Lab != "":
				seconds, incidents = seconds+60*topic.Lab(step.Lab).Minutes, incidents+1
			case q.Follows != "" && steps[i-1].Question != q.Follows && topic.Question(steps[i-1].Question).Follows != q.Follows:
				t.Fatalf("%s follows %+v", id, steps[i-1])
			case q.Kind == lessons.Pick:
				seconds += 30
			default:
				seconds += 90
			}
			seen[id] = true
		}
		if full := o.Topics == nil; seconds > 60*o.Minutes || incidents == len(steps) || full && (incidents != study.Incidents(o.Minutes) || seconds <= 60*o.Minutes-30) {
			t.Fatalf("it takes %d s, with %d incidents", seconds, incidents)
		}
	})
}

func TestAnInterviewTurnsToWhatIsWeakAndUnseen(t *testing.T) {
	all := topics(t)
	history := progress.History{Cards: progress.Cards{{Chapter: "dns", ID: all[6].Questions[0].ID}: fsrs.Card{}.Review(fsrs.Again, now)}}
	if first := study.NewLearner(all, history, progress.Interview{}, now).Interview(study.Options{Minutes: 30}).Steps[0]; first.Chapter != "dns" {
		t.Errorf("it begins with %+v", first)
	}
	for _, lab := range all[0].Labs {
		for _, variant := range lab.Variants {
			if variant != "crash" {
				history.Attempts = append(history.Attempts, progress.Attempt{Lab: lab.ID, Variant: variant})
			}
		}
	}
	steps := study.NewLearner(all, history, progress.Interview{}, now).Interview(study.Options{Minutes: 30, Topics: []string{"basics"}}).Steps
	if !slices.ContainsFunc(steps, func(s progress.Step) bool { return s.Variant == "crash" }) {
		t.Errorf("got %+v", steps)
	}
}

func TestDatesAreReadOrRefusedAndNeverGuessed(t *testing.T) {
	for text, want := range map[string]string{
		"2027-03-22": "", " 2027/3/22 ": "", "20270322": "", "22.03.2027": "", "3/22/2027": "", "22 Mar 2027": "", "MARCH 22nd, 2027": "",
		"04/05/2027": "write 2027-05-04 for 4 May 2027, or 2027-04-05 for 5 April 2027", "March 22": "ambiguous", "22/03/27": "ambiguous",
		"2027-03-09": "in the past: today is 2027-03-10", "2027-02-30": "no date", "": "no date", "soon": "no date", "2072-03-22": "more than a year",
	} {
		date, err := study.ParseDate(text, now)
		if want == "" && date.String() != "2027-03-22" || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %s, %v", text, date, err)
		}
	}
	property.Check(t, func(t *rapid.T) {
		day := now.AddDate(0, 0, rapid.IntRange(0, 366).Draw(t, "days"))
		layout := rapid.SampledFrom([]string{time.DateOnly, "2/1/2006", "01/02/2006", "Jan 2, 2006"}).Draw(t, "layout")
		date, err := study.ParseDate(day.Format(layout), now)
		if ambiguous := strings.Contains(layout, "/") && day.Day() <= 12 && day.Day() != int(day.Month()); ambiguous != (err != nil) || err == nil && date.String() != day.Format(time.DateOnly) {
			t.Fatalf("%s: got %s, %v", day.Format(layout), date, err)
		}
	})
}
