package server

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/roster"
)

func (l *lesson) rows(format string) [][]string {
	text := strings.TrimPrefix(l.report(format), "\ufeff")
	return must(csv.NewReader(strings.NewReader(text)).ReadAll())
}

func (l *lesson) loadRoster(text string) protocol.RosterChange {
	path := filepath.Join(l.t.TempDir(), "roster.csv")
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return must(l.teacher.PutRoster(l.t.Context(), protocol.Roster{Learners: must(roster.Read(path, roster.Options{})).Learners}))
}

// A student is one simulated learner. Times are whole hours from now, and 0 stands for never.
type student struct {
	name, section string
	extraHours    int
	passed        map[string]int
}

// wantedCell works a mark out by the rules of the manual, in hundredths, with none of the report's code.
func (s student) wantedCell(lab string) string {
	passed := s.passed[lab]
	due := map[string]int{"daily": -100, "flat": -60, "strict": -80, "tuesday": -30, "upcoming": 50}[lab]
	if lab == "flat" && strings.Contains(s.section, "Tuesday") {
		due = -20
	}
	due += s.extraHours
	hoursLate := passed - due
	switch {
	case lab == "tuesday" && !strings.Contains(s.section, "Tuesday"):
		return "EX"
	case passed == 0 && due > 0:
		return ""
	case passed == 0, lab == "strict" && hoursLate > 0, lab == "daily" && passed > -25+s.extraHours:
		return "0"
	}
	cents := map[string]int{"daily": 1000, "flat": 750, "strict": 2000, "tuesday": 500, "upcoming": 100}[lab]
	for hour := 0; lab == "daily" && hour < hoursLate; hour += 24 {
		cents -= 150
	}
	if lab == "flat" && hoursLate > 0 {
		cents = 525
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", cents/100, cents%100), "0"), ".")
}

func gradedLabs(now time.Time) []protocol.Item {
	at := func(hours int) time.Time { return now.Add(time.Duration(hours) * time.Hour) }
	due := func(hours int) protocol.Schedule { return protocol.Schedule{Due: at(hours)} }
	return []protocol.Item{
		{ID: "daily", Lab: true, Points: 10, Schedule: protocol.Schedule{Due: at(-100), Closes: at(-25)}, LateRule: protocol.LateRule{Percent: 15, PerDay: true}},
		{ID: "flat", Lab: true, Points: 7.5, Schedule: due(-60), LateRule: protocol.LateRule{Percent: 30}, Groups: []protocol.GroupSchedule{{Group: "Tuesday", Schedule: due(-20)}}},
		{ID: "strict", Lab: true, Points: 20, Schedule: due(-80), LateRule: protocol.LateRule{Percent: 100}},
		{ID: "tuesday", Lab: true, Points: 5, Schedule: due(-30), GroupsOnly: true, Groups: []protocol.GroupSchedule{{Group: "tuesday"}}},
		{ID: "upcoming", Lab: true, Points: 1, Schedule: due(50)},
		{ID: "practice", Lab: true},
	}
}

func TestEveryCellOfAGradebookOfThirty(t *testing.T) {
	l := newLesson(t)
	items := gradedLabs(time.Now())
	l.change(func(s *protocol.Setup) { s.Items = items })
	random := rand.New(rand.NewPCG(21, 0))
	var students []student
	export := "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n    Points Possible,,,,,10.00\n"
	for i := range 30 {
		s := student{
			name:       fmt.Sprintf("Learner %c%c, Kim", 'A'+i/6, 'a'+i%6),
			section:    []string{"Monday", "Tuesday", "Monday and Tuesday"}[i%3],
			extraHours: []int{0, 0, 0, 48}[i%4],
			passed:     map[string]int{},
		}
		for _, item := range items {
			if random.IntN(4) > 0 {
				s.passed[item.ID] = -1 - 2*random.IntN(60)
			}
		}
		students = append(students, s)
		export += fmt.Sprintf("%q,%d,00%d,kim%d,%s,\n", s.name, 500+i, 7000+i, i, s.section)
	}
	change := l.loadRoster(export)
	views := map[string]protocol.LearnerView{}
	for i, s := range students {
		must(0, l.teacher.PutExtraTime(t.Context(), change.Added[i].Seat, protocol.ExtraTime{protocol.AllItems: s.extraHours * 3600}))
		var events []protocol.Event
		for lab, hour := range s.passed {
			// A minute's lead keeps the time that this test takes from making a pass late.
			events = append(events, event(protocol.Started, lab, -hour*60+9, noEndpoints), event(protocol.Checked, lab, -hour*60+1, ""))
		}
		views[s.name] = l.send(must(l.tryJoin(l.Code(), s.name, fmt.Sprint("kim", i))), events...)
	}
	l.stop()

	canvas := l.rows("canvas")
	moodle := l.rows("moodle")
	if len(canvas) != 32 || len(moodle) != 31 || !slices.Equal(canvas[1], []string{"Points Possible", "", "", "", "", "10", "7.5", "20", "5", "1"}) {
		t.Fatalf("got %q and %q", canvas, moodle)
	}
	if want := []string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", "daily (graded on the learner's laptop)"}; !slices.Equal(canvas[0][:6], want) {
		t.Errorf("got the header %q", canvas[0])
	}
	seen := map[string]bool{}
	for i, s := range students {
		want := []string{s.name, fmt.Sprint(500 + i), fmt.Sprint("00", 7000+i), fmt.Sprint("kim", i), strings.Replace(s.section, " and", ",", 1)}
		if got := moodle[1+i][:4]; !slices.Equal(got, []string{s.name, "", want[2], want[3]}) {
			t.Errorf("Moodle gets %q", got)
		}
		for column, item := range items[:5] {
			cell := s.wantedCell(item.ID)
			want = append(want, cell)
			seen[cell] = true
			if cell == "" || cell == "EX" {
				cell = "-"
			}
			if got := moodle[1+i][4+2*column]; got != cell {
				t.Errorf("Moodle gets %q for %s of %+v, want %q", got, item.ID, s, cell)
			}
			if mark, marked := views[s.name].Marks[item.ID]; marked != (cell != "-") || marked && mark.Points.String() != cell {
				t.Errorf("%+v sees %+v for %s, want %q", s, mark, item.ID, cell)
			}
		}
		if !slices.Equal(canvas[2+i], want) {
			t.Errorf("for %+v:\n got %q\nwant %q", s, canvas[2+i], want)
		}
	}
	for _, cell := range []string{"", "EX", "0", "10", "8.5", "7", "5.25", "7.5", "20"} {
		if !seen[cell] {
			t.Errorf("no learner has the mark %q, so its rule went untested", cell)
		}
	}
}

func TestALearnerSeesOnlyTheirOwnTerms(t *testing.T) {
	l := newLesson(t)
	seats := l.loadRoster("Name,Section\nAda Roy,Monday\nBob Ward,Tuesday\n").Added
	due := time.Now().Add(time.Hour).Truncate(time.Second)
	l.change(func(s *protocol.Setup) {
		s.Items = []protocol.Item{
			{ID: "for-all", Lab: true, Schedule: protocol.Schedule{Due: due}, Groups: []protocol.GroupSchedule{{Group: "Tuesday", Schedule: protocol.Schedule{Due: due.Add(time.Hour)}}}},
			{ID: "for-tuesday", Lab: true, GroupsOnly: true, Groups: []protocol.GroupSchedule{{Group: "Tuesday"}}},
			{ID: "not-open", Lab: true, Schedule: protocol.Schedule{Opens: due}},
		}
	})
	must(0, l.teacher.PutExtraTime(t.Context(), seats[1].Seat, protocol.ExtraTime{"for-all": 60}))
	l.restart()
	ada := l.send(l.join("Ada Roy"), event(protocol.Started, "for-tuesday", 0, noEndpoints))
	if text := string(must(json.Marshal(ada))); len(ada.Items) != 1 || !ada.Items[0].Due.Equal(due) || strings.Contains(strings.ToLower(text), "tuesday") {
		t.Errorf("Ada gets %s", text)
	}
	if bob := l.send(l.join("Bob Ward")); len(bob.Items) != 2 || !bob.Items[0].Due.Equal(due.Add(61*time.Minute)) {
		t.Errorf("Bob gets %+v", bob)
	}
	l.change(func(s *protocol.Setup) { s.Items[1].GroupsOnly = false })
	if state := must(l.teacher.Record(t.Context(), seats[0].Seat)).Work[1].State; state != protocol.New {
		t.Errorf("the class kept Ada's work on another group's lab, which is %s", state)
	}
}

func TestAGradebookFollowsASecondRosterAndHoldsNoFormula(t *testing.T) {
	l := newLesson(t)
	if err := Formats["canvas"](must(ReadReport(t.Context(), l.options.Dir)), io.Discard); !errors.Is(err, ErrNoPoints) {
		t.Errorf("with no points, got %v", err)
	}
	l.change(func(s *protocol.Setup) {
		s.Items[0].Points = 10
		s.Items[0].Groups = []protocol.GroupSchedule{{Group: "@Monday"}}
	})
	l.loadRoster("Student,ID,SIS Login ID,Section\n=Ada Roy,501,ada,@Monday\nBob Ward,502,bob,@Monday\n")
	l.join("Bob Ward")
	l.loadRoster("Name,Email\n=Ada Roy,ada@example.com\nCy Berg,\n")
	if got := fmt.Sprint(l.rows("canvas")[2:]); got != "[['=Ada Roy 501  ada '@Monday ] [Cy Berg     ]]" {
		t.Errorf("Canvas gets %s", got)
	}
	if got := fmt.Sprint(l.rows("moodle")[1:]); got != "[['=Ada Roy ada@example.com  ada - ]]" {
		t.Errorf("Moodle gets %s", got)
	}
	notes := strings.Join(must(ReadReport(t.Context(), l.options.Dir)).GradebookNotes("moodle"), "\n")
	for _, want := range []string{"can forge", "Bob Ward", "is not on the roster", "Cy Berg", "has no id"} {
		if !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q: %s", want, notes)
		}
	}
}

func TestAClassOfVersion1CanBeGraded(t *testing.T) {
	l, ada := oldLesson(t)
	l.change(func(s *protocol.Setup) { s.Items[0].Points = 2 })
	if mark := l.send(ada).Marks[l.board().Items[0].ID]; mark.Points != 2 {
		t.Errorf("got %+v", mark)
	}
	at := slices.IndexFunc(l.rows("canvas"), func(row []string) bool { return row[0] == "Lovelace, Ada" })
	// That release did not store which id is Canvas's own, and a wrong guess would give her mark to someone else.
	if row := l.rows("canvas")[at]; row[1] != "" || row[5] != "2" {
		t.Errorf("got %q", row)
	}
}
