package server

import (
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

const examID = "exam-ckad"

func scored(minutesAgo int, score float64) protocol.Event {
	e := event(protocol.Scored, examID, minutesAgo, "")
	e.Score = score
	return e
}

func TestEachSeatHasItsOwnSeedAndClock(t *testing.T) {
	l := newLesson(t)
	closes := time.Now().Add(3 * time.Hour).Truncate(time.Second)
	l.change(func(s *protocol.Setup) {
		s.Items = []protocol.Item{
			{ID: examID, Lab: true, Schedule: protocol.Schedule{Closes: closes}, Draw: protocol.Draw{Exam: "ckad", Minutes: 120, Seed: 5, SeedEach: true}},
			{ID: "own-incident-2-5+shop+dns", Lab: true, Draw: protocol.Draw{Seed: 5, SeedEach: true}},
		}
	})
	ada := l.send(l.join("Ada"))
	key := l.join("Bob")
	must(0, l.teacher.PutExtraTime(t.Context(), l.send(key).Seat, protocol.ExtraTime{protocol.ExamClocks: 1800}))
	bob := l.send(key, event(protocol.Started, examID, 100, ""))
	if ada.Items[0].Seed == bob.Items[0].Seed || ada.Items[1].LabID() == bob.Items[1].LabID() || !strings.HasSuffix(bob.Items[1].LabID(), "+shop+dns") {
		t.Errorf("got %+v and %+v", ada.Items, bob.Items)
	}
	if exam := ada.Items[0]; exam.Minutes != 120 || !exam.EndBy().Equal(closes) {
		t.Errorf("Ada gets %+v", exam)
	}
	// He began 100 minutes ago, so a second start would have the 50 that are left.
	if exam := bob.Items[0]; exam.Minutes != 150 || !exam.Closes.Equal(closes.Add(30*time.Minute)) || time.Until(exam.EndBy()).Round(5*time.Minute) != 50*time.Minute {
		t.Errorf("Bob gets %+v", exam)
	}
}

func TestAnExamEarnsItsFirstScoreIfItBeganInTime(t *testing.T) {
	l := newLesson(t)
	ago := func(minutes int) time.Time { return time.Now().Add(-time.Duration(minutes) * time.Minute) }
	l.change(func(s *protocol.Setup) {
		s.Items = []protocol.Item{{
			ID: examID, Lab: true, Points: 50, LateRule: protocol.LateRule{Percent: 20},
			Schedule: protocol.Schedule{Due: ago(120), Closes: ago(60)}, Draw: protocol.Draw{Exam: "ckad", Minutes: 120},
		}}
	})
	began := func(minutesAgo int) protocol.Event { return event(protocol.Started, examID, minutesAgo, "") }
	again := scored(130, 100)
	again.Attempt = "2"
	for name, c := range map[string]struct {
		events []protocol.Event
		want   protocol.Points
	}{
		"Twice":      {[]protocol.Event{began(240), scored(140, 73.3), again}, 36.65},
		"Outage":     {[]protocol.Event{began(170), scored(50, 80)}, 32},
		"Too late":   {[]protocol.Event{began(40), scored(10, 80)}, 0},
		"Unfinished": {[]protocol.Event{began(170)}, 0},
		"Boaster":    {[]protocol.Event{began(240), scored(140, 900)}, 50},
	} {
		if mark, marked := l.send(l.join(name), c.events...).Marks[examID]; !marked || mark.Points != c.want {
			t.Errorf("%s: got %+v, want %s", name, mark, c.want)
		}
	}
}
