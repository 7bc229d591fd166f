package tui

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/tui/board"
)

var march = protocol.Setup{Name: "March onboarding", Message: "Back at 12:15", HintsOff: true, Items: []protocol.Item{
	{ID: "pods", Title: "Pods"},
	{ID: "lost-pod", Title: "The lost pod", Lab: true, Schedule: protocol.Schedule{Due: midday.Add(time.Hour)}},
}}

func midClass() protocol.Board {
	ago := func(minutes time.Duration) time.Time { return midday.Add(-minutes * time.Minute) }
	working := []protocol.State{protocol.Done, protocol.Working}
	return protocol.Board{
		Setup: march, Now: midday,
		Rows: []protocol.Row{
			{Seat: 1, Name: "Ada Lovelace", Joined: true, LastSeen: midday, States: working, Lab: "lost-pod", Since: ago(4)},
			{
				Seat: 2, Name: "李伟\x1b[2J", Joined: true, LastSeen: ago(12), States: working, Lab: "lost-pod", Since: ago(17),
				Hand: ago(13), Note: "Ready, and it still fails",
			},
			{Seat: 3, Name: "Grace Brewster Murray Hopper", Joined: true, States: []protocol.State{protocol.New, protocol.Done}},
			{Seat: 4, Name: "Absent", States: []protocol.State{protocol.New, protocol.New}},
		},
		Groups: []protocol.Group{{Cause: "service-selects-nothing", Gist: "a Service that selects nothing", Seats: []int{1, 2}}},
	}
}

// fakeServer has a board and one learner's screen. Its other calls fail.
type fakeServer struct {
	board  atomic.Pointer[protocol.Board]
	screen string
}

var errNotServed = errors.New("the class server cannot be reached")

func newFakeServer(screen string) *fakeServer {
	server := &fakeServer{screen: screen}
	server.board.Store(new(midClass()))
	return server
}

func (f *fakeServer) Board(context.Context) (protocol.Board, error) { return *f.board.Load(), nil }

func (f *fakeServer) Screen(context.Context, int) (string, error) { return f.screen, nil }

func (*fakeServer) Record(context.Context, int) (protocol.Record, error) {
	return protocol.Record{}, errNotServed
}

func (*fakeServer) LowerHand(context.Context, int) error { return errNotServed }

func (d driver) atTheBoard(t *testing.T) *fakeServer {
	server := newFakeServer("")
	d.do(func() { board.Open(d.window, server, 0) })
	d.untilShown(t, march.Name)
	return server
}

// watching opens the screen of the learner in seat 1, which shows a text.
func (d driver) watching(t *testing.T, text string) {
	d.do(func() { board.Open(d.window, newFakeServer(text), 1) })
	d.untilShown(t, "The screen of seat 1: Ada Lovelace")
	d.until(t, func() bool { return !strings.Contains(d.screen(), "Waiting for their screen") })
}

// inAClass sets the membership again after the keys, since a screen reads the real one when it is shown.
func (d driver) inAClass(typed string) {
	view := protocol.LearnerView{Setup: march, Seat: 1, Learner: "Ada Lovelace", Done: []string{"pods"}}
	status := member.Status{LearnerView: view, Queued: 2}
	d.keys("q")
	d.class.Status = status
	d.class.SyncError = errNotServed
	d.keys(typed)
	d.class.Status = status
}

func TestTheBoardsCursorStaysOnItsLine(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	server := d.atTheBoard(t)
	d.keys("jj")
	before := d.screen()
	oneMoreHand := midClass()
	oneMoreHand.Rows[0].Hand = midday
	server.board.Store(&oneMoreHand)
	d.until(t, func() bool { return d.screen() != before })
	d.expect(t, "> 2 have a Service")
	d.keys("\r")
	if strings.Contains(d.View().Content, "\x1b[2J") {
		t.Error("a name has reached the terminal as an escape sequence")
	}
	d.expect(t, ">   1 Ada Lovelace", "17 min in lost-pod, silent for 12 min")
}

func TestOnlyAHostedSeatIsSharedAndOnlyWithItsMark(t *testing.T) {
	for _, c := range []struct{ seat, asked, shared bool }{{false, true, false}, {true, false, false}, {true, true, true}} {
		d := drive(t, openApp(t), 80, 24)
		d.start.Seat = c.seat
		d.class.Watched = c.asked
		marked := strings.Contains(d.View().Content, "Your instructor is watching")
		sent := d.sharedView.Load() != nil
		if sent != c.shared || marked != c.shared {
			t.Errorf("%+v: sent is %v, and marked %v", c, sent, marked)
		}
	}
}

func TestAWatchedScreenKeepsItsColoursAndNothingElse(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.watching(t, "\x1b[31mred\x1b]52;c;aGk=\a\x1b[2J\x1bPq\x1b\\\u009b6n\nnext")
	d.expect(t, "The screen of seat 1: Ada Lovelace", "next")
	body, _ := d.window.Top().View()
	rest := strings.NewReplacer("\x1b[31m", "", "\x1b[m", "").Replace(body)
	if !strings.Contains(body, "\x1b[31mred") || strings.ContainsAny(rest, "\x1b\a\u009b") {
		t.Errorf("the terminal gets %q", body)
	}
}
