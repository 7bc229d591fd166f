package gateway

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/class/hosted/seats"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/property"
)

func TestAKeyIsKnownAfterOneCode(t *testing.T) {
	s, ada := newTestClass(t), newKey()
	first := s.join(ada, "Ada", 1)
	first.press("hello\n", "{100 500}\nheard hello\n") // The size is bounded, and line ends are the seat's own.
	s.join(newKey(), "Li", 2)

	second := s.visit(ada)
	second.press("", "screen 1")
	first.press("", "opened from another terminal")
	second.press("quit\n", "waits for 60 minutes")
	if err := second.Wait(); err != nil {
		t.Errorf("quitting ended with %v", err)
	}
	s.agree(newKey()).press("Grace\r", "The class is full, with all 2 seats taken")
}

func TestWrongCodesMeetALimit(t *testing.T) {
	s := newTestClass(t)
	v := s.visit(newKey())
	v.press("$(reboot)\r", "That is no join code")
	v.press("00000-00000\r", "does not take this code")
	v.press("11111-11111\r", "That was 3 tries")
	if v.Wait() == nil {
		t.Error("a failed visit ended well")
	}

	guess := func(address string) error {
		client := s.dial("0000000000", protocol.Visitor{Address: address})
		defer client.Close()
		_, err := client.Offer(t.Context())
		return err
	}
	for guesses := 0; unauthorized(guess("192.0.2.1")); guesses++ {
		if guesses > 200 {
			t.Fatal("one address guesses without end")
		}
	}
	s.join(newKey(), "Ada", 1) // from another address
}

func TestARosterMayAskForAnID(t *testing.T) {
	s := newTestClass(t)
	added := must(s.teacher.PutRoster(t.Context(), protocol.Roster{Learners: []protocol.Entry{
		protocol.NewEntry("Li, Wei", "1003", "wli"), protocol.NewEntry("Li, Wei", "1004", "wli2"), protocol.NewEntry("Søndergaard, Mette", "1005", "mette@example.com"),
	}})).Added
	v := s.agree(newKey())
	v.press("Wei Li\r", "more than once")
	v.press("Wei Li\r1005\r", "not one learner's")
	v.press("Wei Li\rWLI2\r", fmt.Sprint("screen ", added[1].Seat))

	v = s.agree(newKey())
	v.press("1005\r", "give your name too")
	v.press("Mette@example.com\r\r", fmt.Sprint("screen ", added[2].Seat))
}

func TestAMoveShutsTheOldKeyOut(t *testing.T) {
	s, lost := newTestClass(t), newKey()
	s.join(lost, "Ada", 1)
	v := s.visit(newKey())
	v.press(must(s.teacher.MoveSeat(t.Context(), 1))+"\r", "Take the seat of Ada?")
	v.press("y\r", "screen 1")
	s.visit(lost).press("", "does not know your ssh key")
}

func TestNothingButTheCourseIsOffered(t *testing.T) {
	s, ada := newTestClass(t), newKey()
	seated := s.join(ada, "Ada", 1).client
	if _, err := seated.Dial("tcp", s.Class); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := seated.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("the gateway listens for a learner")
	}
	if _, err := seated.NewSession(); err == nil {
		t.Error("a connection got a second session")
	}
	session := func() *ssh.Session { return must(must(s.connect(withKey(ada))).NewSession()) }
	if session().RequestSubsystem("sftp") == nil {
		t.Error("a subsystem was started")
	}
	if out, err := session().CombinedOutput("id"); err == nil || !strings.Contains(string(out), "runs no command") {
		t.Errorf("a command got %q, %v", out, err)
	}

	var advice string
	_, err := s.connect(ssh.KeyboardInteractive(func(_, instruction string, _ []string, _ []bool) ([]string, error) {
		advice += instruction
		return nil, nil
	}))
	if err == nil || !strings.Contains(advice, "ssh-keygen") {
		t.Errorf("a visitor with no key got %q, %v", advice, err)
	}
}

func TestOnlyTheGatewaySpeaksForVisitors(t *testing.T) {
	s := newTestClass(t)
	key := protocol.Key{Address: s.Class, Pin: s.Pin, Token: s.instructor.Code().Secret}
	for _, client := range []*protocol.Client{protocol.Dial(key), protocol.DialFor(key, "a guess", protocol.Visitor{Token: "mine"})} {
		_, joinErr := client.Join(t.Context(), protocol.Entry{Name: "Ada"})
		_, seatsErr := client.Seats(t.Context(), nil)
		if refusal, _ := errors.AsType[protocol.StatusError](joinErr); refusal.Status != http.StatusForbidden || !unauthorized(seatsErr) {
			t.Errorf("got %v, and %v", joinErr, seatsErr)
		}
	}
	if _, err := s.dial(s.Token, protocol.Visitor{}).Board(t.Context()); !unauthorized(err) {
		t.Errorf("the gateway asked for the board, and got %v", err)
	}
}

func TestAScreenIsKeptOnlyWhileItIsWatched(t *testing.T) {
	s, key := newTestClass(t), newKey()
	s.join(key, "Ada", 1)
	ada := s.dial(s.tokenOf(must(ssh.NewPublicKey(key.Public()))), protocol.Visitor{})
	watched := func() bool { return must(ada.Report(t.Context(), time.Now(), nil)).Watched }
	if err := ada.ShowScreen(t.Context(), "private"); err != nil || watched() || must(s.teacher.Screen(t.Context(), 1)) != "" {
		t.Fatal("a screen that nobody had asked for was kept", err)
	}
	if !watched() || ada.ShowScreen(t.Context(), "shown") != nil || must(s.teacher.Screen(t.Context(), 1)) != "shown" {
		t.Error("a screen that was asked for did not arrive")
	}
	if _, err := ada.Screen(t.Context(), 1); !unauthorized(err) {
		t.Errorf("a learner asked to watch, and got %v", err)
	}
}

func TestIdleSeatsStopAndRemovedOnesGo(t *testing.T) {
	s := newTestClass(t)
	ada, li := s.join(newKey(), "Ada", 1), s.join(newKey(), "Li", 2)
	sweep := func(after time.Duration, want string) {
		t.Helper()
		err := s.sweep(t.Context(), time.Now().Add(after))
		if all, running, _ := s.seats.List(t.Context()); err != nil || fmt.Sprint(all, running) != want {
			t.Fatalf("%s on, the seats are %v %v (%v), want %s", after, all, running, err, want)
		}
	}
	for seat := range 2 {
		s.occupantOf(seat+1, time.Now()).lastKey.Store(time.Now().Add(-40 * time.Minute).Unix())
	}
	li.press("x\n", "heard x")
	sweep(0, "[1 2] [1 2]")
	sweep(30*time.Minute, "[1 2] [2]")
	ada.press("", "stopped after 60 minutes without a key")
	if err := s.teacher.Remove(t.Context(), 2); err != nil {
		t.Fatal(err)
	}
	sweep(0, "[1] []")
	li.press("", "removed you")
}

func TestCtrlCEndsTheWaitForASeat(t *testing.T) {
	s := newTestClass(t)
	s.seats.stuck = true
	v := s.agree(newKey())
	v.press("Ada\r", "Waiting")
	v.press("\x03", "")
	if v.Wait() == nil {
		t.Error("a visit that was given up ended well")
	}
}

func TestAPendingConnectionMaySendLittle(t *testing.T) {
	session := must(must(newTestClass(t).connect(withKey(newKey()))).NewSession())
	for sent := 0; session.Setenv("A", strings.Repeat("a", 1024)) == nil; sent += 1024 {
		if sent > maxPendingBytes {
			t.Fatalf("%d bytes were taken", sent)
		}
	}
}

func TestTheLimiterStopsAFloodAndLetsOthersIn(t *testing.T) {
	d, now := newConnLimiter(30), time.Now()
	flood := func(host string) (admitted int) {
		for range 1000 {
			if d.acquire(host, now) {
				admitted++
			}
		}
		return admitted
	}
	if first := flood("a"); first != 130 {
		t.Errorf("one address holds %d connections", first)
	}
	for range 130 {
		d.release("a")
	}
	now = now.Add(time.Second)
	if flood("a") != connectionsPerSecond {
		t.Error("an address that has had its burst is not held to the rate")
	}
	if others := flood("b") + flood("c") + flood("d") + flood("e") + flood("f") + flood("g"); others != 650-connectionsPerSecond {
		t.Errorf("other addresses got %d connections", others)
	}
}

func TestAShortCodeIsReadAsPeopleTypeIt(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		code := protocol.Code{Secret: rapid.StringMatching(`[0-9a-f]{10}`).Draw(t, "secret")}
		slip := rapid.SampledFrom([][]string{{"-", ""}, {"-", " "}, {"-", "–"}, {"0", "O"}, {"1", "l"}, {"a", "A"}}).Draw(t, "slip")
		if secret, err := protocol.ParseShortCode(" " + strings.ReplaceAll(code.Short(), slip[0], slip[1]) + "\r"); err != nil || secret != code.Secret {
			t.Fatal(secret, err)
		}
		if _, err := protocol.ParseShortCode(code.Short()[1:]); err == nil {
			t.Fatal("a cut code was taken")
		}
	})
}

func TestNobodyGetsInWhileThePoliciesAreNotEnforced(t *testing.T) {
	s := newTestClass(t)
	s.seats.isolation = seats.ErrNotIsolated
	key := newKey()
	s.agree(key).press("Ada\r", "Your seat stays closed")
	problem := func() string {
		must(0, s.sweep(t.Context(), time.Now()))
		seat := must(s.teacher.Health(t.Context())).Seats[0]
		return seat.Name + ": " + seat.Remedy
	}
	if got := problem(); got != "Ada: "+IsolationRemedy {
		t.Errorf("the instructor sees %q", got)
	}
	s.seats.Lock()
	s.seats.isolation = nil
	s.seats.Unlock()
	s.visit(key).press("", "screen 1")
	if got := problem(); got != "Ada: " {
		t.Errorf("once it is enforced, the instructor sees %q", got)
	}
}

func TestSeatsRunAheadUntilTheirTime(t *testing.T) {
	s := newTestClass(t)
	sweepWith := func(until time.Time, want string) {
		t.Helper()
		must(s.teacher.Change(t.Context(), func(setup *protocol.Setup) error {
			setup.Ahead = protocol.Ahead{Seats: 50, Until: until}
			return nil
		}))
		must(0, s.sweep(t.Context(), time.Now().Add(2*s.Idle)))
		if all, running, _ := s.seats.List(t.Context()); fmt.Sprint(all, running) != want {
			t.Errorf("the seats are %v %v, want %s", all, running, want)
		}
	}
	later := time.Now().Add(time.Hour)
	sweepWith(later, "[1 2] [1 2]")
	s.join(newKey(), "Ada", 1)
	sweepWith(later, "[1 2] [1 2]")
	must(0, s.teacher.Remove(t.Context(), 1))
	sweepWith(later, "[2 3] [2 3]")
	s.join(newKey(), "Li", 2)
	sweepWith(time.Now(), "[2] []")
}

func TestAQuietConnectionGetsKeepalives(t *testing.T) {
	s := newTestClass(t)
	config := &ssh.ClientConfig{User: "ada", Auth: []ssh.AuthMethod{withKey(newKey())}}
	config.HostKeyCallback = ssh.FixedHostKey(must(ssh.ParsePrivateKey([]byte(s.HostKey))).PublicKey())
	conn, _, requests, err := ssh.NewClientConn(must(net.Dial("tcp", s.address)), s.address, config)
	must(0, err)
	defer conn.Close()
	_, _, err = conn.OpenChannel("session", nil)
	must(0, err)
	for range 2 {
		request := <-requests
		if request == nil || request.Type != "keepalive@openssh.com" {
			t.Fatalf("got %+v", request)
		}
		must(0, request.Reply(false, nil))
	}
}
