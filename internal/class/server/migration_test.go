package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// oldLesson serves a class that a podschool with version 1 of the file wrote, from a Canvas gradebook.
// Eva has raised her hand, and Ada, whose key it returns, has read a chapter.
func oldLesson(t *testing.T) (*lesson, protocol.Key) {
	l := &lesson{t: t, options: Options{Dir: t.TempDir(), Listen: "127.0.0.1:0"}}
	must(0, os.CopyFS(l.options.Dir, os.DirFS("testdata/v1")))
	l.start()
	var ada protocol.Key
	must(0, json.Unmarshal(must(os.ReadFile("testdata/v1/joined-class/key.json")), &ada))
	ada.Pin = l.Pin
	return l, ada
}

func TestAClassOfVersion1OpensWhole(t *testing.T) {
	l, ada := oldLesson(t)
	rows := func() string {
		var all []string
		for _, row := range l.board().Rows {
			all = append(all, fmt.Sprint(row.Seat, " ", row.Name, " ", row.Joined, " ", row.States[0], " ", row.Note))
		}
		return strings.Join(all, "|")
	}
	want := "1 Points Possible false new |2 Berg, Kim false new |3 Hopper, Grace false new |4 Kühn, Eva true new stuck|" +
		"5 Lovelace, Ada true done |6 Roy, Cy false new |7 Ward, Bob false new "
	if got := rows(); got != want {
		t.Errorf("got %s", got)
	}
	if notice := l.send(ada); notice.Seat != 5 || notice.Name != "March" || notice.Message != "Back at 11" || len(notice.Items) != 2 {
		t.Errorf("got %+v", notice)
	}
	must(l.tryJoin(l.Code(), "Kim Berg", "5001")) // The file has "5001.0".

	l.putRoster("Ada Lovelace=ada@example.com; Eva Kuehn=eva@example.com; Cy Roy=cy@example.com")
	l.restart()
	want = "2 Berg, Kim true new |4 Eva Kuehn true new stuck|5 Ada Lovelace true done |6 Cy Roy false new "
	if got := rows(); got != want {
		t.Errorf("after a second roster, got %s", got)
	}
}

func TestThePageHidesTheOrderOfSeatsFromVersion1(t *testing.T) {
	l, _ := oldLesson(t)
	anonymous, _ := l.Pages()
	page := httptest.NewRecorder()
	l.store.routes(l.Code(), l.hashes).ServeHTTP(page, httptest.NewRequest(http.MethodGet, anonymous, nil))
	_, seats, _ := strings.Cut(page.Body.String(), "Learners by assignment")
	labels := regexp.MustCompile(`Learner [0-9A-F]{4}`).FindAllString(seats, -1)
	if len(labels) != 7 || !slices.IsSorted(labels) || strings.Contains(page.Body.String(), "Seat ") {
		t.Errorf("got %s", page.Body)
	}
}

// The class of version 1 has labels, basics and triage on its list. Ada has read basics, and Grace labels.
func TestAssignmentsFollowTheSplitOfBasics(t *testing.T) {
	l := &lesson{t: t, options: Options{Dir: t.TempDir(), Listen: "127.0.0.1:0"}}
	must(0, os.CopyFS(l.options.Dir, os.DirFS("testdata/v1-basics")))
	l.start()
	l.restart() // A second start must add nothing.
	board := l.board()
	var got []string
	for _, item := range board.Items {
		got = append(got, fmt.Sprint(item.ID, " ", item.Lab, " ", item.Due.Year(), " ", item.Variants))
	}
	for _, row := range board.Rows {
		got = append(got, fmt.Sprint(row.Name, " ", row.States))
	}
	want := []string{
		"labels false 1 []", "basics false 2027 []", "troubleshooting false 2027 []", "triage true 1 [crash]",
		"Ada Lovelace [new done done new]", "Grace Hopper [done new new new]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyWhoNeverHadTheirTokenIsGradedByTheClass(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/v1")))
	var ada protocol.Key
	must(0, json.Unmarshal(must(os.ReadFile("testdata/v1/joined-class/key.json")), &ada))
	ctx := t.Context()
	open := func() *store {
		st := must(openStore(ctx, dir, time.Now))
		t.Cleanup(func() { st.Close() })
		st.setup.Hosted = true
		return st
	}
	st := open()
	must(0, st.join(ctx, "", protocol.Entry{Name: "Cy Roy"}, hashOf("a new token")))
	// Ada is removed, and takes Grace's seat with the token that she knows.
	must(st.remove(ctx, st.seats[5], protocol.None{}))
	must(0, st.join(ctx, "", protocol.Entry{Name: "Grace Hopper"}, hashOf(ada.Token)))
	for _, st := range []*store{st, open()} {
		got := fmt.Sprint([]protocol.Place{st.placeOf(st.seats[3]), st.placeOf(st.seats[4]), st.placeOf(st.seats[6]), st.leastTrustedPlace()})
		if got != "[seat seat class seat]" {
			t.Errorf("Grace's seat, Eva, Cy and the report are graded on %s", got)
		}
	}
}
