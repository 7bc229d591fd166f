package instructor

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

var berlin = time.FixedZone("Berlin", 1*60*60)

func newAssigner(a *app.App) Assigner {
	return Assigner{Course: a.Course, Packs: a.Packs, Now: time.Date(2027, time.March, 1, 9, 0, 0, 0, berlin)}
}

func TestDueTimes(t *testing.T) {
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, berlin)
	for text, want := range map[string]string{
		"45m": "03-01 09:45", "1h30m": "03-01 10:30", "15:30": "03-01 15:30", "3:30 pm": "03-01 15:30", "tomorrow 8:05": "03-02 08:05",
		"2027-03-15": "03-15 23:59", "2027-03-15T17:00": "03-15 17:00", "15 Mar 2027, 17:00": "03-15 17:00",
		"8:00": "in the past", "-5m": "in the past", "25:00": "no time of day", "3/4/2027 10:00": "ambiguous", "45": "--due takes",
	} {
		if due, err := dueFlag.parse(text, now); err == nil && due.Format("01-02 15:04") != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v", text, due, err)
		}
	}
}

// listing has each item's id, its pinned variant or the number of those that are dealt, and its due time.
func listing(setup protocol.Setup) string {
	var items []string
	for _, item := range setup.Items {
		text := item.ID
		if item.Lab {
			text += ":" + cmp.Or(item.Pinned(), fmt.Sprint(len(item.Variants)))
		}
		if !item.Due.IsZero() {
			text += "@" + item.Due.Format("15:04")
		}
		items = append(items, text)
	}
	return strings.Join(items, " ")
}

func TestAnAssignmentChangesOnlyWhatItNames(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	var setup protocol.Setup
	for _, step := range []struct {
		targets string
		Assignment
		want string
	}{
		{"triage", Assignment{Variant: "crash"}, "triage:crash"},
		{"Services", Assignment{TextOnly: new(true), Due: "9:30"}, "triage:crash services@09:30"},
		{"triage", Assignment{Due: "10:00"}, "triage:crash@10:00 services@09:30"},
		{"triage", Assignment{Variant: SameVariant}, "triage:crash@10:00 services@09:30"},
		{"triage", Assignment{}, "triage:crash@10:00 services@09:30"},
		{"triage", Assignment{Variant: EachVariant}, "triage:5@10:00 services@09:30"},
		{"triage", Assignment{Due: "None"}, "triage:5 services@09:30"},
		{"services", Assignment{Due: "9:45"}, "triage:5 services@09:45"},
		{"services", Assignment{}, "triage:5 services@09:45 service-ports:2 sticky-connections:2"},
		{"services", Assignment{Position: "first"}, "services@09:45 service-ports:2 sticky-connections:2 triage:5"},
		{"triage sticky-connections triage", Assignment{Position: "2"}, "services@09:45 triage:5 sticky-connections:2 service-ports:2"},
		{"services", Assignment{TextOnly: new(true), Position: "last"}, "triage:5 sticky-connections:2 service-ports:2 services@09:45"},
		{"services", Assignment{Due: "11:00"}, "triage:5 sticky-connections:2@11:00 service-ports:2@11:00 services@11:00"},
	} {
		step.Targets = strings.Fields(step.targets)
		apptest.Must(t, assigner.apply(&setup, step.Assignment))
		if got := listing(setup); got != step.want {
			t.Fatalf("after %+v:\n got %s\nwant %s", step.Assignment, got, step.want)
		}
	}
}

func TestABadAssignmentNamesItsMistake(t *testing.T) {
	assigner := newAssigner(apptest.Open(t))
	for want, a := range map[string]Assignment{
		`service-ports: there is no variant "crash"`: {Targets: []string{"triage", "service-ports"}, Variant: "crash"},
		`did you mean "services"`:                    {Targets: []string{"servics"}},
		"a number from 1 to 1":                       {Targets: []string{"triage"}, Position: "2"},
		"--position takes first, last":               {Targets: []string{"triage"}, Position: "top"},
	} {
		err := assigner.apply(&protocol.Setup{}, a)
		if !usererr.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
func TestAHostedClassRefusesAPackThatNeedsKind(t *testing.T) {
	assigner := newAssigner(apptest.OpenWithPack(t, apptest.NewPack(t, "pack.toml", `images = ["redis:7"]`)))
	setup := protocol.Setup{Hosted: true, Items: []protocol.Item{{ID: "acme.first-incident", Lab: true}}}
	if err := assigner.uploadPacks(t.Context(), &setup); !usererr.Is(err) || !strings.Contains(err.Error(), "acme needs kind") {
		t.Errorf("got %v", err)
	}
}
