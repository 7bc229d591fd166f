package tui

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
)

var (
	midday = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	march  = protocol.Setup{Name: "March onboarding", Message: "Back at 12:15", HintsOff: true, Items: []protocol.Item{
		{ID: "pods", Title: "Pods"}, {ID: "lost-pod", Title: "The lost pod", Lab: true, Due: midday.Add(time.Hour)},
	}}
)

func midClass() protocol.Board {
	ago := func(minutes time.Duration) time.Time { return midday.Add(-minutes * time.Minute) }
	working := []protocol.State{protocol.Done, protocol.Working}
	return protocol.Board{
		Setup: march, Now: midday,
		Rows: []protocol.Row{
			{Seat: 1, Name: "Ada Lovelace", Joined: true, LastSeen: midday, States: working, Lab: "lost-pod", Since: ago(4)},
			{Seat: 2, Name: "李伟\x1b[2J", Joined: true, LastSeen: ago(12), States: working, Lab: "lost-pod", Since: ago(17), Hand: ago(13), Note: "Ready, and it still fails"},
			{Seat: 3, Name: "Grace Brewster Murray Hopper", Joined: true, States: []protocol.State{protocol.New, protocol.Done}},
			{Seat: 4, Name: "Absent", States: []protocol.State{protocol.New, protocol.New}},
		},
		Groups: []protocol.Group{{Cause: "service-selects-nothing", Gist: "a Service that selects nothing", Seats: []int{1, 2}}},
	}
}

func (d driver) atTheBoard() *desk {
	desk := &desk{session: d.session, client: d.noServer, board: midClass(), lines: display.Board(midClass())}
	d.take(effect(func() { d.open(&board{desk: desk}) }))
	return desk
}

// inAClass sets the membership last, since each screen reads the real one when it is shown.
func (d driver) inAClass(typed string) {
	member := member.Status{LearnerView: protocol.LearnerView{Setup: march, Seat: 1, Learner: "Ada Lovelace", Done: []string{"pods"}}, Queued: 2}
	d.keys("q")
	d.class, d.offline = member, errors.New("the class server cannot be reached")
	d.keys(typed)
	d.class = member
}

func TestTheBoardsCursorStaysOnItsLine(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	desk := d.atTheBoard()
	d.keys("jj")
	d.take(effect(func() {
		desk.board.Rows[0].Hand = midday
		desk.lines = display.Board(desk.board)
		d.top().show()
	}))
	d.expect(t, "> 2 have a Service")
	d.keys("\r")
	if strings.Contains(d.View().Content, "\x1b[2J") {
		t.Error("a name has reached the terminal as an escape sequence")
	}
	d.expect(t, ">   1 Ada Lovelace", "17 min in lost-pod, silent for 12 min")
}

func TestOnlyAHostedSeatIsMirroredAndOnlyWithItsMark(t *testing.T) {
	for _, c := range []struct{ seat, asked, mirrored bool }{{false, true, false}, {true, false, false}, {true, true, true}} {
		d := drive(t, openApp(t), 80, 24)
		d.opening.Seat, d.class.Watched = c.seat, c.asked
		marked := strings.Contains(d.View().Content, "Your instructor is watching")
		if sent := d.mirrored.Load() != nil; sent != c.mirrored || marked != c.mirrored {
			t.Errorf("%+v: sent is %v, and marked %v", c, sent, marked)
		}
	}
}

func TestAWatchedScreenKeepsItsColoursAndNothingElse(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	w := &watcher{desk: d.atTheBoard(), seat: 1, stop: func() {}}
	w.take("\x1b[31mred\x1b]52;c;aGk=\a\x1b[2J\x1bPq\x1b\\\u009b6n\nnext")
	d.take(effect(func() { d.open(w) }))
	d.expect(t, "The screen of seat 1: Ada Lovelace", "next")
	body, _ := w.view()
	if rest := strings.NewReplacer("\x1b[31m", "", "\x1b[m", "").Replace(body); !strings.Contains(body, "\x1b[31mred") || strings.ContainsAny(rest, "\x1b\a\u009b") {
		t.Errorf("the terminal gets %q", body)
	}
}
