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

// entries reads "name=id id; name".
func entries(text string) []protocol.Entry {
	var all []protocol.Entry
	for learner := range strings.SplitSeq(text, "; ") {
		name, ids, _ := strings.Cut(learner, "=")
		all = append(all, protocol.NewEntry(name, strings.Fields(ids)...))
	}
	return all
}

// seatsOf numbers from 1. A "*" before a name says that the learner has joined, and a "+" that they did with no roster.
func seatsOf(text string) []*seat {
	var seats []*seat
	for i, entry := range entries(text) {
		p := seatInfo{number: i + 1, Entry: entry, listed: entry.Name[0] != '+', joined: strings.ContainsAny(entry.Name[:1], "*+")}
		p.Name = strings.TrimLeft(p.Name, "*+")
		seats = append(seats, newSeat(p))
	}
	return seats
}

func TestWhoGetsWhichSeat(t *testing.T) {
	index := newRosterIndex(seatsOf("Lovelace, Ada=7001 alove ada.lovelace@example.com; Robert Ward=7002 robert.ward@example.com; " +
		"Li Wei=7003 wli; Li Wei=7004 wli2; Ana Belén Ruiz=7005; Ana Clara Ruiz=7006; Eva Kühn=7007; Eva Kuhn=7008; " +
		"张敏=7009 zhangmin@example.com; *Grace Hopper=7010; *Sam; Sam; Ian Roy=7013; Ian Paul Roy=7014; Kim Berg=wei; " +
		"Li Na; Lina Berg; Noor Ali=7018; Noor Ali; invited@example.org"))
	for _, c := range []struct {
		name, id string
		seat     int
		err      error
	}{
		{"ada lovelace", "", 1, nil},
		{"Ada Lovelace", "ALOVE", 1, nil},
		{"Ada Lovelace", "007001.0", 1, nil},
		{"Ada Lovelace", "alove@example.org", 1, nil},
		{"Robert Ward", "robert.ward", 2, nil},
		{"Ada", "7001", 1, nil},
		{"Stranger", "", 0, errUnknownName},
		{"Ada", "", 0, errUnknownName},
		{"", "", 0, errNoName},
		{"Grace Hopper", "", 0, errSeatTaken},

		// A mistyped id.
		{"Ada Lovelace", "7002", 0, errOthersID},
		{"Ada Lovelace", "robert.ward@example.com", 0, errOthersID},
		{"Ada Lovelace", "zhangmin@example.com", 0, errOthersID},
		{"Grace Hopper", "7001", 0, errOthersID},
		{"Stranger", "7002", 0, errOthersID},
		{"Stranger", "robert.ward@example.com", 0, errOthersID},
		{"Tom Ward", "7002", 0, errOthersID},
		{"Ana", "7005", 0, errOthersID},
		{"Ian Roy", "7014", 0, errOthersID},
		{"Ada Lovelace", "7999", 0, errUnknownID},
		{"Noor Ali", "7019", 0, errUnknownID},

		// An id alone, or with a name that the roster does not have.
		{"", "7002", 0, errIDAlone},
		{"7002", "", 0, errIDAlone},
		{"", "wli2", 0, errIDAlone},
		{"", "Robert.Ward@example.com", 2, nil},
		{"robert.ward@example.com", "", 2, nil},
		{"alove", "", 1, nil},
		{"invited@example.org", "", 20, nil},
		{"Wei", "", 0, errUnknownName},
		{"Bob Ward", "robert.ward@example.com", 2, nil},
		{"Min Zhang", "zhangmin@example.com", 9, nil},

		// Names that fit more than one.
		{"Wei Li", "", 0, errNamesakes},
		{"Wei Li", "wli2", 4, nil},
		{"Ana Ruiz", "", 0, errNamesakes},
		{"Ana Ruiz", "7006", 6, nil},
		{"Ana Belen Ruiz", "", 5, nil},
		{"Eva Kuhn", "", 0, errNamesakes},
		{"Eva Kühn", "", 7, nil},
		{"Eva Kuehn", "", 7, nil},
		{"Ian Roy", "", 13, nil},
		{"Lina", "", 0, errNamesakes},
		{"Sam", "", 12, nil},
		{"sam", "sam@example.com", 12, nil},
		{"Noor Ali", "noor@example.com", 19, nil},
	} {
		got, err := index.find(protocol.NewEntry(c.name, c.id))
		if got.number != c.seat || fmt.Sprint(err) != fmt.Sprint(c.err) {
			t.Errorf("%q with the id %q: got seat %d, %v", c.name, c.id, got.number, err)
		}
	}
}

func TestNoSlipInAnIDTakesAnothersSeat(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		ids := rapid.SliceOfNDistinct(rapid.StringMatching(`s[1-3]{3,5}`), 4, 4, rapid.ID).Draw(t, "ids")
		index := newRosterIndex(seatsOf(fmt.Sprintf("Ada Li=%s; Ada Ward=%s; Ada Eva Li=%s; 张敏=%s", ids[0], ids[1], ids[2], ids[3])))
		at := rapid.IntRange(1, len(ids[0])-1).Draw(t, "at")
		typed := ids[0][:at] + rapid.StringMatching(`[1-3]{0,2}`).Draw(t, "slip") + ids[0][at+1:]
		name := rapid.SampledFrom([]string{"", "Ada", "Li", "Ada Li", "Adda Li", "Ada Lee", "Nickname"}).Draw(t, "name")
		if got, err := index.find(protocol.NewEntry(name, typed)); err == nil && got.number != 1 {
			t.Fatalf("%q with %q got the seat of %s", name, typed, got.Name)
		}
	})
}

func TestASecondRosterFindsEachLearnersSeat(t *testing.T) {
	for name, c := range map[string]struct {
		seats, roster string
		matches       map[int]string
		want          string // each row's seat, or 0 for a new one
	}{
		"one id in common":        {"*Li, Wei=503 u73; *Li, Wei=504 u74", "Wei Li=b@example.com u74; Wei Li=a@example.com u73", nil, "[2 1]"},
		"logins, then addresses":  {"*Li, Wei=wli; *Li, Wei=wli2", "Wei Li=wli2@example.com; Wei Li=wli@example.com", nil, "[2 1]"},
		"no id in common":         {"*Kühn, Eva Maria=5001; Ward, Bob=5002", "Bob Ward=9001; Eva Kuehn=9002; Ada Li=9003", nil, "[2 1 0]"},
		"a spoilt number":         {"*Ada Li=4100200.0; *Ada Li=42", "Ada Li=00042; Ada Li=4100200", nil, "[2 1]"},
		"a new name":              {"*Ada Byron=5001; *张敏=5002", "Ada King=5001; Min Zhang=5002", nil, "[1 2]"},
		"numbers given out anew":  {"*Ada Li=5001; *Bob Ward=5002; *Cy Roy=5003", "Ada Li=5001; Cy Roy=5002; Dan Berg=5003", nil, "[1 3 0]"},
		"numbers of rows":         {"*Ada Li=1; *Bob Ward=2", "Ada Li=1; Dan Berg=2", nil, "[1 0]"},
		"a namesake arrives":      {"*Wei Li=5001", "Wei Li=5009; Wei Li=5001", nil, "[0 1]"},
		"a namesake replaces one": {"*Wei Li=5001; Ada Li=5002", "Wei Li=5009; Ada Li=5002", nil, "[0 2]"},
		"it was a correction":     {"*Wei Li=5001; Wei Li=5009", "Wei Li=5009", map[int]string{1: "5009"}, "[1]"},
		"joined before a roster":  {"+ada li=5002; +Bob Ward=bob@example.org", "Ada Li=5001; Cy Roy=5002; Ward, Bob=5003", nil, "[1 0 2]"},
		"doubled earlier":         {"+Li, Ada=5001; Ada Li=ada@example.com", "Ada Li=ada@example.com 5001", nil, "[1]"},
		"names alone":             {"Sam; *Sam; *Ian Roy; Ian Paul Roy", "Sam; Ian Paul Roy; Ian Roy", nil, "[2 4 3]"},
		"namesakes, none joined":  {"Wei Li=503; Wei Li=504", "Wei Li=a@example.com; Wei Li=b@example.com", nil, "[1 2]"},
		"namesakes in doubt":      {"Wei Li=503; *Wei Li=504", "Wei Li=a@example.com; Wei Li=b@example.com", nil, "add --match 2=ID"},
		"namesakes told apart":    {"Wei Li=503; *Wei Li=504", "Wei Li=a@example.com; Wei Li=b@example.com", map[int]string{2: "A@example.com"}, "[2 1]"},
		"neither namesake":        {"+Wei Li", "Wei Li=a@example.com; Wei Li=b@example.com", map[int]string{1: protocol.NoMatch}, "[0 0]"},
		"a match with nobody":     {"*Wei Li", "Wei Li=503", map[int]string{1: "504"}, "fits 0"},
		"a match with no seat":    {"*Wei Li", "Wei Li=503", map[int]string{7: "503"}, "no such seat"},
	} {
		pairs, err := pairRoster(protocol.Roster{Learners: entries(c.roster), Matches: c.matches}, seatsOf(c.seats))
		got := fmt.Sprint(err)
		if err == nil {
			var numbers []int
			for _, p := range pairs.seatInfos() {
				numbers = append(numbers, p.number)
			}
			got = fmt.Sprint(numbers)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func (l *lesson) putRoster(text string) protocol.RosterChange {
	return must(l.teacher.PutRoster(l.t.Context(), protocol.Roster{Learners: entries(text)}))
}

func TestASecondRosterKeepsResultsAndSaysWhatItDid(t *testing.T) {
	l := newLesson(t)
	l.putRoster("Byron, Ada=5001 abyron; Hopper, Grace=5002; Ward, Bob=5003; Roy, Cy=5004; Li, Wei=5005")
	l.restart()
	ada := must(l.tryJoin(l.Code(), "Ada Byron", "abyron"))
	for _, key := range []protocol.Key{ada, l.join("Wei Li")} {
		l.send(key, event(protocol.Checked, "triage", 0, ""))
	}
	change := l.putRoster("Ada King=ada@example.com 5001; Grace Hopper=grace@example.com; Cy Roy=5004; Wei Li=5009")
	var got []string
	for _, learners := range [][]protocol.SeatChange{change.Added, change.Kept, change.Dropped} {
		var names []string
		for _, learner := range learners {
			names = append(names, fmt.Sprint(learner.Name, "/", learner.FormerName, "/", learner.Joined, "/", learner.Namesake > 0))
		}
		slices.Sort(names)
		got = append(got, strings.Join(names, "; "))
	}
	want := []string{
		"Wei Li//false/true",
		"Ada King/Byron, Ada/true/false; Cy Roy//false/false; Grace Hopper//false/false",
		"Li, Wei//true/false; Ward, Bob//false/false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	l.restart()
	must(l.tryJoin(l.Code(), "Grace Hopper", "5002")) // by her id in the first roster
	if notice := l.send(ada); notice.Learner != "Ada King" || len(notice.Done) != 1 || len(l.board().Rows) != 5 {
		t.Errorf("got %+v, and %+v", notice, l.board().Rows)
	}
}

func TestSeatNumbersDoNotFollowTheRoster(t *testing.T) {
	var names []string
	for letter := 'A'; letter <= 'Z'; letter++ {
		names = append(names, string(letter)+"da")
	}
	added := newLesson(t).putRoster(strings.Join(names, "; ")).Added
	if len(added) != len(names) || slices.IsSortedFunc(added, func(a, b protocol.SeatChange) int { return a.Seat - b.Seat }) {
		t.Errorf("got %v", added)
	}
}
