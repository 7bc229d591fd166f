package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/property"
)

func inVariant(variant string, events ...protocol.Event) []protocol.Event {
	for i := range events {
		events[i].Attempt, events[i].Variant = variant, variant
	}
	return events
}

func TestOnlyThePinnedVariantIsDone(t *testing.T) {
	l := newLesson(t)
	ada := l.join("Ada")
	expect := func(want string, variants ...string) {
		t.Helper()
		l.change(func(s *protocol.Setup) { s.Items[0].Variants = variants })
		report := must(ReadReport(t.Context(), l.options.Dir))
		w := report.Learners[0].Work[0]
		if got := fmt.Sprint(w.State, " ", w.Variant, " ", w.Attempts, " ", w.Solution, " ", w.Seconds/60); got != want {
			t.Errorf("with %v: got %s, want %s", variants, got, want)
		}
		done := w.State == protocol.Done
		if l.board().Rows[0].States[0] != w.State || slices.Contains(l.send(ada).Done, "selector") != done || (report.Items[0].Done == 1) != done || w.DoneAt.IsZero() == done {
			t.Errorf("with %v: the board, the learner's list and the report disagree", variants)
		}
	}
	l.send(ada, inVariant("a", event(protocol.Started, "selector", 30, ""), event(protocol.Solution, "selector", 28, ""), event(protocol.Checked, "selector", 25, ""))...)
	expect("left a 1 true 5", "b")
	expect("done a 1 true 5", "a")
	expect("done a 1 true 5", "a", "b")
	l.send(ada, inVariant("b", event(protocol.Started, "selector", 10, ""))...)
	expect("working b 2 true 5", "b")
	l.send(ada, inVariant("b", event(protocol.Checked, "selector", 3, ""))...)
	expect("done b 2 true 12", "b")
	expect("done a 1 true 5", "a", "b")
}

func TestALabIsDoneExactlyIfAnAcceptedVariantWasPassed(t *testing.T) {
	variants := []string{"a", "b", "c"}
	property.Check(t, func(t *rapid.T) {
		s := newSeat(seatInfo{})
		passed := map[string]bool{}
		for range rapid.IntRange(0, 12).Draw(t, "events") {
			variant := rapid.SampledFrom(variants).Draw(t, "variant")
			kind := rapid.SampledFrom([]protocol.Kind{protocol.Started, protocol.Hint, protocol.Checked, protocol.Stopped}).Draw(t, "kind")
			s.apply(inVariant(variant, event(kind, "lab", 0, ""))[0])
			if kind == protocol.Checked {
				passed[variant] = true
			}
		}
		for _, variant := range variants {
			if state := s.stateOf(protocol.Item{ID: "lab", Variants: []string{variant}}); (state == protocol.Done) != passed[variant] {
				t.Fatalf("pinned to %s it is %s, with passes in %v", variant, state, passed)
			}
		}
		if state := s.stateOf(protocol.Item{ID: "lab", Variants: variants}); (state == protocol.Done) != (len(passed) > 0) {
			t.Fatalf("dealt out it is %s, with passes in %v", state, passed)
		}
	})
}

func TestTheReportClaimsNothingOfAnAttemptWhoseStartItMissed(t *testing.T) {
	l := newLesson(t)
	l.send(l.join("Late"), event(protocol.Checked, "selector", 0, ""))
	// An open screen may report on a lab a moment before the command that starts it does.
	l.send(l.join("Prompt"), event(protocol.Seen, "selector", 10, noEndpoints), event(protocol.Started, "selector", 10, ""), event(protocol.Checked, "selector", 0, ""))
	if s := must(ReadReport(t.Context(), l.options.Dir)).Items[0]; s.Done != 2 || s.MedianSeconds/60 != 10 {
		t.Errorf("got %+v", s)
	}
	for format, parts := range map[string][]string{
		"csv":  {"selector,done,a,1,1,,,,", "selector,done,a,1,1,0,false,600,"},
		"json": {`"partial": true`, `"hints": null`, `"solution": null`, `"seconds": null`, `"solution": false`, `"seconds": 600`},
		"html": {"partly reported", "10.0&nbsp;min"},
	} {
		text := l.report(format)
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %s:\n%s", format, part, text)
			}
		}
	}
}
