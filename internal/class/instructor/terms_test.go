package instructor

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

var weekdays = []string{"Monday", "Tuesday"}

// dueTimes has the due time of each group, and then of a learner in both. A dash stands for an item that is not theirs.
func dueTimes(item protocol.Item) string {
	var times []string
	for _, groups := range [][]string{weekdays[:1], weekdays[1:], weekdays} {
		schedule, assigned := item.ScheduleFor(groups)
		text := "-"
		if assigned {
			text = schedule.Due.Format("15:04")
		}
		times = append(times, text)
	}
	return strings.Join(times, " ")
}

func TestEachGroupHasItsOwnTimes(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	var setup protocol.Setup
	triage := []string{"triage"}
	for _, step := range []struct {
		Assignment
		want string
	}{
		{Assignment{Groups: weekdays[:1], Due: "10:00"}, "10:00 - 10:00"},
		{Assignment{Due: "12:00"}, "10:00 - 10:00"},
		{Assignment{Groups: []string{Everyone}}, "10:00 12:00 10:00"},
		{Assignment{Groups: weekdays[1:], Due: "14:00"}, "10:00 14:00 14:00"},
		{Assignment{Groups: weekdays[:1], Due: None}, "12:00 14:00 14:00"},
	} {
		step.Targets = triage
		apptest.Must(t, assigner.apply(&setup, step.Assignment))
		if got := dueTimes(setup.Items[0]); got != step.want {
			t.Fatalf("after %+v: got %s, want %s", step.Assignment, got, step.want)
		}
	}
	apptest.Must(t, assigner.remove(&setup, triage, []string{"tue"}, weekdays))
	if got := dueTimes(setup.Items[0]); got != "12:00 - 12:00" {
		t.Errorf("without Tuesday: got %s", got)
	}
	apptest.Must(t, assigner.remove(&setup, triage, []string{"monday"}, weekdays))
	if len(setup.Items) > 0 {
		t.Errorf("with no group left: got %+v", setup.Items)
	}
}

func TestAChapterGivesItsPointsToItsLabs(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	var setup protocol.Setup
	apptest.Must(t, assigner.apply(&setup, Assignment{Targets: []string{"basics"}, Points: "7,5", Due: "+1w", Late: "10 % a day"}))
	apptest.Must(t, assigner.apply(&setup, Assignment{Targets: []string{"labels"}, Points: "1", TextOnly: new(true)}))
	var got []string
	for _, item := range setup.Items {
		got = append(got, fmt.Sprint(item.ID, " ", item.Points, " ", item.LateRule))
	}
	want := "basics 0 late work counts in full|first-deployment 7.5 late work loses 10% a day|labels 1 late work counts in full"
	if strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func TestTermsThatMakeNoSenseAreRefused(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	for _, c := range []struct {
		Assignment
		want string
	}{
		{Assignment{Points: "-1"}, "--points takes"},
		{Assignment{Points: "NaN"}, "--points takes"},
		{Assignment{Points: "1,000"}, "at most two decimals"},
		{Assignment{Points: "1001"}, "from 0 to 1000"},
		{Assignment{Points: "5", Due: "1h", Late: "120%"}, "--late takes"},
		{Assignment{Points: "5", Due: "1h", Late: "10"}, "--late takes"},
		{Assignment{Points: "5", Late: "10%"}, "add --due"},
		{Assignment{Due: "1h", Late: "zero"}, "add --points"},
		{Assignment{Opens: "2h", Due: "1h"}, "and not open until"},
		{Assignment{Opens: "1h", Closes: "1h"}, "and not open until"},
		{Assignment{Due: "2h", Closes: "1h", Groups: weekdays[:1]}, "for Monday, would close"},
		{Assignment{Closes: "8:00"}, "in the past"},
		{Assignment{Opens: "soon"}, "--opens takes"},
	} {
		c.Targets = []string{"triage"}
		if err := assigner.apply(&protocol.Setup{}, c.Assignment); !usererr.Is(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v, want %s", c.Assignment, err, c.want)
		}
	}
	for name, want := range map[string]string{"day": "fits both", "Mondya": `did you mean "Monday"`} {
		if _, err := findGroups([]string{name}, weekdays); !usererr.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("the group %q: got %v, want %s", name, err, want)
		}
	}
}

func TestExtraTimeOnOneLabReplacesThatOnAll(t *testing.T) {
	all := []string{protocol.AllItems}
	extra := protocol.ExtraTime{}
	apptest.Must(t, moveTimes(extra, all, "2 days"))
	apptest.Must(t, moveTimes(extra, []string{"triage"}, "90m"))
	apptest.Must(t, addToClock(extra, "30m"))
	if extra.For("triage") != 90*time.Minute || extra.For("ndots") != 2*day {
		t.Errorf("got %v", extra)
	}
	if err := moveTimes(extra, all, "None"); err != nil || len(extra) != 1 || extra.OnClock() != 30*time.Minute {
		t.Errorf("after none: got %v, %v", extra, err)
	}
	for _, by := range []string{"", "2", "-1h", "53w"} {
		if err := moveTimes(extra, all, by); !usererr.Is(err) {
			t.Errorf("%q: got %v", by, err)
		}
	}
}
