package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/pki"
	"github.com/podschool/podschool/internal/property"
)

// A lesson is a real server on loopback, with two labs assigned.
type lesson struct {
	*Server
	t       testing.TB
	options Options
	teacher *protocol.Client
	stop    func()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newLesson(t testing.TB) *lesson {
	l := &lesson{t: t, options: Options{Dir: t.TempDir(), Name: "March", Listen: "127.0.0.1:0"}}
	l.start()
	l.change(func(s *protocol.Setup) {
		s.Items = []protocol.Item{
			{ID: "selector", Title: "The Service that misses its pods", Lab: true, Variants: []string{"a", "b"}},
			{ID: "triage", Title: "The shop is down", Lab: true, Variants: []string{"a"}, Schedule: protocol.Schedule{Due: time.Now().Add(-time.Hour)}},
		}
	})
	return l
}

func (l *lesson) start() {
	ctx, cancel := context.WithCancel(context.Background())
	server := must(Start(ctx, l.options))
	ended := make(chan error)
	go func() { ended <- server.Run(ctx) }()
	l.Server = server
	l.teacher, l.stop = l.dial(server.Key), sync.OnceFunc(func() {
		cancel()
		if <-ended != nil {
			l.t.Error("the server failed")
		}
	})
	l.t.Cleanup(l.stop)
}

// restart takes another port, which no other test can have taken meanwhile.
func (l *lesson) restart() {
	l.stop()
	l.start()
}

func (l *lesson) dial(key protocol.Key) *protocol.Client {
	key.Address = l.Public
	client := protocol.Dial(key)
	l.t.Cleanup(client.Close)
	return client
}

func (l *lesson) change(edit func(*protocol.Setup)) {
	must(l.teacher.Change(l.t.Context(), func(s *protocol.Setup) error { edit(s); return nil }))
}

func (l *lesson) tryJoin(code protocol.Code, name, id string) (protocol.Key, error) {
	door := l.dial(code.Key())
	defer door.Close()
	return door.Join(l.t.Context(), protocol.Entry{Name: name, ID: id})
}

func (l *lesson) join(name string) protocol.Key { return must(l.tryJoin(l.Code(), name, "")) }

func (l *lesson) send(key protocol.Key, events ...protocol.Event) protocol.LearnerView {
	return must(l.dial(key).Report(l.t.Context(), time.Now(), events))
}

func (l *lesson) board() protocol.Board { return must(l.teacher.Board(l.t.Context())) }

func event(kind protocol.Kind, lab string, minutesAgo int, cause string) protocol.Event {
	e := protocol.Event{ID: rand.Text(), Kind: kind, Item: lab, Attempt: "1", Variant: "a", At: time.Now().Add(-time.Duration(minutesAgo) * time.Minute)}
	if cause != "" {
		e.Grade = protocol.Grade{Verdict: "failed", Of: 2, Causes: []protocol.Cause{{ID: cause, Objective: "It answers", Evidence: "Service shop/web has no endpoints"}}}
	} else if kind == protocol.Checked {
		e.Grade = protocol.Grade{Verdict: "passed", Met: 2, Of: 2}
	}
	return e
}

func refused(t *testing.T, status int, err error) {
	t.Helper()
	if refusal, _ := errors.AsType[protocol.StatusError](err); refusal.Status != status {
		t.Errorf("got %v (%d), want the status %d", err, refusal.Status, status)
	}
}

func second[T any](_ T, err error) error { return err }

const (
	noEndpoints = "service-selects-nothing"
	hostile     = `=cmd|'/c calc'!A1;@SUM(1) <img src=x id=injected>` + "\x1b[2J\u202e"
)

// midLesson has two who are stuck on one cause, one who has passed, and one who never began.
func (l *lesson) midLesson() (ada protocol.Key) {
	ada = l.join("Ada Lovelace")
	l.send(ada, event(protocol.Started, "selector", 9, noEndpoints), event(protocol.Hint, "selector", 5, ""))
	l.send(l.join(hostile), event(protocol.Started, "selector", 20, "image-unavailable"), event(protocol.Seen, "selector", 15, noEndpoints),
		protocol.Event{ID: "hand", Kind: protocol.HandUp, At: time.Now(), Note: hostile})
	l.send(l.join("Ada Lovelace"), event(protocol.Started, "triage", 200, "container-crashes"), event(protocol.Checked, "triage", 10, ""), event(protocol.Hint, "triage", 1, ""))
	l.send(l.join("Grace Hopper"), event(protocol.Started, "not-assigned", 0, noEndpoints))
	return ada
}

func TestTheBoardGroupsByCauseAndOutlivesTheServer(t *testing.T) {
	l := newLesson(t)
	ada, code := l.midLesson(), l.Code()
	for range 2 {
		board := l.board()
		if got := fmt.Sprint(board.Groups); got != "[2 have a Service that selects nothing]" || board.Stuck()[0].Seat != 2 || board.Ago(board.Stuck()[0].Since) != "20 min" ||
			len(board.Hands()) != 1 || !slices.Equal(board.Rows[2].States, []protocol.State{protocol.New, protocol.Done}) || strings.ContainsAny(board.Rows[1].Name+board.Rows[1].Note, "\x1b\u202e") {
			t.Errorf("got %+v", board)
		}
		l.restart()
	}
	if l.Code().Pin != code.Pin || l.Code().Secret != code.Secret {
		t.Error("the join code has changed")
	}

	// One more objective is progress, also by a clock that is a year out.
	progress := event(protocol.Seen, "selector", 0, "pod-not-ready")
	progress.Met, progress.At = 1, progress.At.AddDate(-1, 0, 0)
	must(l.dial(ada).Report(t.Context(), progress.At.Add(3*time.Minute), []protocol.Event{progress}))
	must(0, l.teacher.LowerHand(t.Context(), 2))
	l.change(func(s *protocol.Setup) { s.Items = append(s.Items, protocol.Item{ID: "not-assigned", Lab: true}) })
	if board := l.board(); board.Ago(board.Rows[0].Since) != "3 min" || len(board.Groups) != 2 || board.Rows[3].Lab != "" || len(board.Hands()) > 0 {
		t.Errorf("got %+v", board)
	}
}

func TestEachEventCountsOnceHoweverItIsSent(t *testing.T) {
	l := newLesson(t)
	want := []int{}
	property.Check(t, func(t *rapid.T) {
		client, hints := l.dial(l.join("Ada")), make([]protocol.Event, rapid.IntRange(1, 6).Draw(t, "hints"))
		defer client.Close()
		for i := range hints {
			hints[i] = event(protocol.Hint, "triage", 0, "")
		}
		var senders errgroup.Group
		for _, batch := range [][]protocol.Event{rapid.SliceOfN(rapid.SampledFrom(hints), 0, 8).Draw(t, "repeats"), hints} {
			senders.Go(func() error { return second(client.Report(t.Context(), time.Now(), batch)) })
		}
		want = append(want, len(hints))
		if err := senders.Wait(); err != nil || must(l.teacher.Record(t.Context(), len(want))).Work[1].Hints != len(hints) {
			t.Fatalf("the count is off: %v", err)
		}
	})
	for i, learner := range must(ReadReport(t.Context(), l.options.Dir)).Learners {
		if learner.Work[1].Hints != want[i] {
			t.Errorf("the file has %+v, want %d hints", learner, want[i])
		}
	}
}

func TestEachTokenOpensOnlyItsOwnDoors(t *testing.T) {
	l, ctx := newLesson(t), t.Context()
	ada := l.midLesson()
	move := must(protocol.ParseCode(must(l.dial(ada).Move(ctx))))
	for _, token := range []string{"", ada.Token, l.Code().Secret, move.Secret, l.secrets().namedPage, hashOf(l.Token)} {
		other := l.dial(protocol.Key{Pin: l.Pin, Token: token})
		for _, err := range []error{
			second(other.Board(ctx)), second(other.Record(ctx, 1)), second(other.MoveSeat(ctx, 2)), second(other.Change(ctx, nil)),
			other.Remove(ctx, 2), other.LowerHand(ctx, 2), second(other.PutRoster(ctx, protocol.Roster{})), other.PutPack(ctx, "a", nil),
		} {
			refused(t, http.StatusUnauthorized, err)
		}
		if token != ada.Token {
			refused(t, http.StatusUnauthorized, second(other.Report(ctx, time.Now(), nil)))
			refused(t, http.StatusUnauthorized, second(other.Pack(ctx, "a")))
		}
	}
	refused(t, http.StatusUnauthorized, second(l.dial(ada).Join(ctx, protocol.Entry{Name: "Eve"})))
	if notice := l.send(ada); len(notice.Done) > 0 || len(notice.Items[0].Variants) != 1 {
		t.Errorf("got %+v", notice)
	}
	files := must(filepath.Glob(filepath.Join(l.options.Dir, fileName+"*")))
	for _, file := range files {
		for _, secret := range []string{ada.Token, l.Token, l.Code().Secret, move.Secret} {
			if strings.Contains(string(must(os.ReadFile(file))), secret) {
				t.Errorf("%s has a secret", file)
			}
		}
	}
}

func TestVariantsAreDealtOutBySeat(t *testing.T) {
	l := newLesson(t)
	one, two := l.send(l.join("One")).Items, l.send(l.join("Two")).Items
	l.change(func(s *protocol.Setup) { slices.Reverse(s.Items) })
	if third := l.send(l.join("Three")).Items; one[0].Variants[0] == two[0].Variants[0] || third[1].Variants[0] != one[0].Variants[0] || !slices.Equal(one[1].Variants, two[1].Variants) {
		t.Errorf("got %v and %v", one, two)
	}
}

func TestAnImpostorIsToldNothing(t *testing.T) {
	l, impostor := newLesson(t), newLesson(t)
	if _, err := impostor.tryJoin(l.Code(), "Ada", ""); err == nil || !strings.Contains(err.Error(), "not this class's server") {
		t.Errorf("got %v", err)
	}
}

func TestACertificateOfOnesOwnIsPinnedToo(t *testing.T) {
	l := newLesson(t)
	own, pair := l.Pin, must(must(pki.NewAuthority("team")).Server("class.example.com"))
	l.options.Cert, l.options.Key = filepath.Join(t.TempDir(), "cert"), filepath.Join(t.TempDir(), "key")
	must(0, errors.Join(os.WriteFile(l.options.Cert, pair.Cert, 0o600), os.WriteFile(l.options.Key, pair.Key, 0o600)))
	l.restart()
	if l.Pin == own || l.send(l.join("Ada")).Seat != 1 {
		t.Error("the class's own certificate is still in use")
	}
	if _, err := Start(t.Context(), l.options); err == nil || !strings.Contains(err.Error(), "running already") {
		t.Errorf("a second server: %v", err)
	}
}

func TestASeatMovesOnceByItsCode(t *testing.T) {
	l, ctx := newLesson(t), t.Context()
	old := l.join("Ada")
	l.send(old, event(protocol.Checked, "triage", 0, ""))
	l.change(func(s *protocol.Setup) { s.JoiningOff = true })
	refused(t, http.StatusForbidden, second(l.tryJoin(l.Code(), "Late", "")))
	replaced, code := must(protocol.ParseCode(must(l.dial(old).Move(ctx)))), must(protocol.ParseCode(must(l.dial(old).Move(ctx))))
	l.restart()
	moved := must(l.tryJoin(code, "", ""))
	if notice := l.send(moved); notice.Learner != "Ada" || !slices.Equal(notice.Done, []string{"triage"}) {
		t.Errorf("got %+v", notice)
	}
	l.store.now = func() time.Time { return time.Now().Add(-moveLifetime) }
	expired := must(protocol.ParseCode(must(l.dial(moved).Move(ctx))))
	l.restart()
	for _, stale := range []protocol.Code{code, replaced, expired} {
		refused(t, http.StatusUnauthorized, second(l.tryJoin(stale, "", "")))
	}
	must(0, l.dial(old).Leave(ctx))
	refused(t, http.StatusUnauthorized, second(l.dial(old).Report(ctx, time.Now(), nil)))
	found := must(l.tryJoin(must(protocol.ParseCode(must(l.teacher.MoveSeat(ctx, 1)))), "", ""))
	refused(t, http.StatusUnauthorized, second(l.dial(moved).Report(ctx, time.Now(), nil)))
	must(0, l.teacher.Remove(ctx, l.send(found).Seat))
	l.restart()
	if len(l.board().Rows) > 0 {
		t.Errorf("got %+v", l.board())
	}
}

func TestTheStatedLimitsHold(t *testing.T) {
	l, ctx, still := newLesson(t), t.Context(), time.Now()
	l.store.now = func() time.Time { return still }
	ada, wrong := l.dial(l.join("Ada")), l.dial(protocol.Key{Pin: l.Pin, Token: "guess"})
	refused(t, http.StatusRequestEntityTooLarge, second(ada.Report(ctx, still, make([]protocol.Event, protocol.MaxBatch+1))))
	long := event(protocol.Started, "triage", 0, noEndpoints)
	long.Causes = slices.Repeat([]protocol.Cause{{Evidence: strings.Repeat("é", 5000)}}, 9)
	must(ada.Report(ctx, still, []protocol.Event{long}))
	if got := must(l.teacher.Record(ctx, 1)).Work[1].Latest.Causes; len(got) != protocol.MaxCauses || got[0].Evidence != strings.Repeat("é", protocol.MaxText) {
		t.Errorf("got %v", got)
	}
	refused(t, http.StatusRequestEntityTooLarge, second(ada.Report(ctx, still, []protocol.Event{{Note: strings.Repeat("a", protocol.MaxBody)}})))
	for range requestBurst - 3 {
		must(ada.Report(ctx, still, nil))
	}
	refused(t, http.StatusTooManyRequests, second(ada.Report(ctx, still, nil)))
	for range failureBurst {
		refused(t, http.StatusUnauthorized, second(wrong.Offer(ctx)))
	}
	refused(t, http.StatusTooManyRequests, second(l.tryJoin(l.Code(), "Grace", "")))
}
