package member_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/usererr"
)

// A testClass has a real server on loopback, an instructor and one learner, whose labs have a record and no cluster.
type testClass struct {
	t                *testing.T
	teacher, learner *app.App
	server           *server.Server
	stopServer       func()
	running          apptest.Record
}

func newTestClass(t *testing.T) *testClass {
	c := &testClass{t: t, teacher: apptest.Open(t), learner: apptest.Open(t)}
	c.startServer()
	return c
}

// startServer takes a new port each time, and gives a learner who has joined the new code.
func (c *testClass) startServer() {
	ctx, cancel := context.WithCancel(context.Background())
	srv, err := server.Start(ctx, server.Options{Dir: c.teacher.Home.ClassDir(), Listen: "127.0.0.1:0"})
	apptest.Must(c.t, err)
	ended := make(chan error)
	go func() { ended <- srv.Run(ctx) }()
	c.server = srv
	c.stopServer = sync.OnceFunc(func() {
		cancel()
		apptest.Must(c.t, <-ended)
	})
	c.t.Cleanup(c.stopServer)
	_, err = c.learner.Class.LookUp(c.t.Context(), srv.Code().String())
	apptest.Must(c.t, err)
}

func (c *testClass) join() {
	invitation, err := c.learner.Class.LookUp(c.t.Context(), c.server.Code().String())
	apptest.Must(c.t, err)
	apptest.Must(c.t, c.learner.Class.Join(c.t.Context(), invitation, protocol.Entry{Name: "Ada"}))
	c.sync()
}

func (c *testClass) sync() { apptest.Must(c.t, c.learner.Class.Sync(c.t.Context())) }

func (c *testClass) tryAssign(a instructor.Assignment) (protocol.Setup, error) {
	client := protocol.Dial(c.server.Key)
	defer client.Close()
	assigner := instructor.Assigner{Client: client, Course: c.teacher.Course, Packs: c.teacher.Packs, Now: time.Now()}
	return assigner.Assign(c.t.Context(), a)
}

func (c *testClass) assign(target, variant string) {
	_, err := c.tryAssign(instructor.Assignment{Targets: []string{target}, Variant: variant})
	apptest.Must(c.t, err)
}

func (c *testClass) start(variant string) {
	attempt, err := c.learner.Progress.Begin(c.t.Context(), "triage", variant, "embedded")
	apptest.Must(c.t, err)
	c.running = apptest.Record{Lab: "triage", Variant: variant, Cluster: "embedded", Attempt: attempt}
	apptest.Must(c.t, apptest.WriteRecord(c.learner, c.running))
	c.setUp()
}

// setUp is how both a start and a reset end.
func (c *testClass) setUp() {
	run := c.learner.Session.Current()
	attempt, err := study.Recorder{Store: c.learner.Progress}.Attempt(c.t.Context(), run)
	apptest.Must(c.t, err)
	noCluster := func(context.Context) (checkers.LiveGrade, error) {
		return checkers.LiveGrade{}, errors.New("there is no cluster")
	}
	apptest.Must(c.t, c.learner.Class.OnStarted(c.t.Context(), session.Started{Run: run, FirstStart: attempt.StartedAt, Grade: noCluster}))
}

func (c *testClass) takeHint() {
	apptest.Must(c.t, c.learner.Class.OnHintTaken(c.t.Context(), session.HintTaken{Run: c.learner.Session.Current()}))
}

func (c *testClass) seeSolution() {
	apptest.Must(c.t, c.learner.Class.OnSolutionShown(c.t.Context(), session.SolutionShown{Run: c.learner.Session.Current()}))
}

func (c *testClass) pass() {
	event := session.Checked{Run: c.learner.Session.Current(), Report: checkers.Report{Verdict: checkers.Passed}}
	apptest.Must(c.t, c.learner.Class.OnChecked(c.t.Context(), event))
}

func (c *testClass) stop() {
	_, err := c.learner.Session.Stop(c.t.Context(), apptest.Quiet)
	apptest.Must(c.t, err)
}

// expect compares the learner's work on the first assignment.
func (c *testClass) expect(want string) protocol.Work {
	c.t.Helper()
	c.sync()
	report, err := server.ReadReport(c.t.Context(), c.teacher.Home.ClassDir())
	apptest.Must(c.t, err)
	w := report.Learners[0].Work[0]
	got := fmt.Sprintf("%s attempts=%d hints=%d solution=%t partial=%t", w.State, w.Attempts, w.Hints, w.Solution, w.Partial)
	if got != want {
		c.t.Errorf("got %s, want %s", got, want)
	}
	return w
}

func TestALabThatIsAssignedWhileItRunsIsReportedFromItsStart(t *testing.T) {
	c := newTestClass(t)
	c.join()
	c.start("crash")
	c.takeHint()
	c.seeSolution()
	c.takeHint()
	if queued := c.learner.Class.Status().Queued; queued > 0 {
		t.Errorf("%d events of a lab that is not assigned are to be sent", queued)
	}
	apptest.Must(t, c.learner.Class.BackdateFirstHeld(10*time.Minute))

	c.assign("triage", "")
	c.expect("working attempts=1 hints=2 solution=true partial=false")
	c.pass()
	if w := c.expect("done attempts=1 hints=2 solution=true partial=false"); w.Seconds < 600 {
		t.Errorf("the time before the assignment is missing from %d s", w.Seconds)
	}
}

func TestWhatEndedBeforeItWasAssignedIsNeverSent(t *testing.T) {
	for name, offline := range map[string]bool{"online": false, "offline": true} {
		t.Run(name, func(t *testing.T) {
			c := newTestClass(t)
			c.join()
			if offline {
				c.stopServer()
			}
			c.start("crash")
			c.seeSolution()
			c.pass()
			c.stop()
			if offline {
				c.startServer()
			}
			c.assign("triage", "")
			c.expect("new attempts=0 hints=0 solution=false partial=false")
			if held := c.learner.Class.HeldFiles(); len(held) > 0 {
				t.Errorf("%v are still held", held)
			}
		})
	}
}

func TestAnInterviewIsNeverSent(t *testing.T) {
	c := newTestClass(t)
	c.join()
	c.running = apptest.Record{Lab: "triage", Variant: "crash", Cluster: "embedded", Attempt: 1, Incident: "1"}
	apptest.Must(t, apptest.WriteRecord(c.learner, c.running))
	c.setUp()
	c.assign("triage", "")
	c.pass()
	c.expect("new attempts=0 hints=0 solution=false partial=false")
}

func TestWorkFromBeforeJoiningIsNotSentAndTheReportSaysSo(t *testing.T) {
	c := newTestClass(t)
	c.assign("triage", "")
	c.learner.Now = func() time.Time { return time.Now().Add(-time.Hour) }
	c.start("crash")
	c.takeHint()
	c.seeSolution()
	if _, err := os.Stat(c.learner.Home.JoinedClassDir()); err == nil {
		t.Error("events are kept with no class")
	}
	c.join()
	c.setUp()
	c.pass()
	c.expect("done attempts=1 hints=0 solution=false partial=true")
}

func TestWorkOnAnAssignmentThatTheLaptopHadNotHeardOfIsNotLost(t *testing.T) {
	c := newTestClass(t)
	c.join()
	c.assign("triage", "")
	c.assign("dns", "")
	c.stopServer()
	c.start("crash")
	c.takeHint()
	c.pass()
	if m := c.learner.Class.Status(); m.Problem == nil || !m.Held {
		t.Errorf("got %+v", m)
	}
	c.stop()
	apptest.Must(t, c.learner.Class.ReportRead(t.Context(), "dns"))
	c.startServer()
	c.expect("done attempts=1 hints=1 solution=false partial=false")
	if done := c.learner.Class.Status().Done; len(done) != 2 {
		t.Errorf("%v are done", done)
	}
}

func TestAQueuedPassCountsOnlyInThePinnedVariant(t *testing.T) {
	c := newTestClass(t)
	lab, err := c.teacher.Course.Summary("triage")
	apptest.Must(t, err)
	pinned := lab.Variants[0]
	other := lab.Variants[1]
	c.assign("triage", pinned)
	c.join()
	c.stopServer()
	c.start(other)
	c.pass()
	if m := c.learner.Class.Status(); m.Finished(m.Items[0]) || !m.OtherVariant || m.Queued != 2 || m.Problem == nil {
		t.Errorf("got %+v", m)
	}
	c.start(pinned)
	c.pass()
	if m := c.learner.Class.Status(); !m.Finished(m.Items[0]) || m.OtherVariant {
		t.Errorf("got %+v", m)
	}
	c.startServer()
	c.expect("done attempts=2 hints=0 solution=false partial=false")
	if m := c.learner.Class.Status(); m.Queued > 0 || m.Problem != nil {
		t.Errorf("got %+v", m)
	}
}

func TestAVariantThatIsDealtIsNotPinned(t *testing.T) {
	c := newTestClass(t)
	c.assign("triage", "")
	c.join()
	if item := c.learner.Class.Status().Items[0]; len(item.Variants) != 1 || item.Pinned() != "" {
		t.Errorf("got %+v", item)
	}
}

func TestAPackIsThereAsSoonAsItIsAssignedOrUpdated(t *testing.T) {
	c := newTestClass(t)
	c.join()
	for _, text := range []string{"", "# changed"} {
		pack := apptest.NewPack(t, "pack.toml", text)
		_, err := c.teacher.Packs.Install(pack.Archive(), "a colleague")
		apptest.Must(t, err)
		c.teacher = apptest.Reopen(t, c.teacher)
		c.assign("acme.first-incident", "")
		apptest.Must(t, c.learner.Class.SyncPacks(t.Context(), "acme.first-incident"))
		have, err := c.learner.Packs.List()
		if err != nil || len(have) != 1 || have[0].Digest != pack.Digest {
			t.Fatalf("the learner has %d packs, and not the class's (%v)", len(have), err)
		}
	}
	c.stopServer()
	apptest.Must(t, c.learner.Class.SyncPacks(t.Context(), "acme.first-incident"))
	if c.learner.Class.SyncPacks(t.Context(), "acme.second-incident") == nil {
		t.Error("nothing says why a lab may be missing")
	}
}

// An earlier release, which checked less, stored this pack. Its lab first-incident is sound.
func TestAPackWithMistakesIsNotAssigned(t *testing.T) {
	c := newTestClass(t)
	apptest.Must(t, os.CopyFS(c.teacher.Home.PacksDir(), os.DirFS("../../packs/testdata/stored")))
	c.teacher = apptest.Reopen(t, c.teacher)
	for _, target := range []string{"acme.faulty", "ACME.incidents", "acme.first-incident"} {
		_, err := c.tryAssign(instructor.Assignment{Targets: []string{"labels", target}})
		if !usererr.Is(err) || !strings.Contains(err.Error(), "labs/faulty/setup/10-shop.yaml:2:") {
			t.Errorf("%s: %v", target, err)
		}
	}
	setup, err := c.tryAssign(instructor.Assignment{Targets: []string{"triage"}})
	if err != nil || len(setup.Items) != 1 || len(setup.Packs) > 0 {
		t.Errorf("got %+v, %v", setup, err)
	}
}

// An earlier podschool wrote both sides. The learner had one reading acknowledged, and one still queued.
func TestAClassThatWasJoinedInFormat1GoesOn(t *testing.T) {
	const fixture = "../server/testdata/v1"
	s := apptest.Open(t)
	served := t.TempDir()
	for to, from := range map[string]string{served: fixture, s.Home.JoinedClassDir(): fixture + "/joined-class"} {
		if err := os.CopyFS(to, os.DirFS(from)); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(queued int) {
		t.Helper()
		m := s.Class.Status()
		if m.Seat != 5 || m.Learner != "Lovelace, Ada" || m.Queued != queued || !slices.Equal(m.Done, []string{"labels", "dns"}) {
			t.Errorf("got %+v", m)
		}
	}
	expect(1)

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	srv, err := server.Start(ctx, server.Options{Dir: served, Listen: "127.0.0.1:0"})
	apptest.Must(t, err)
	ended := make(chan error, 1)
	go func() { ended <- srv.Run(ctx) }()
	// The fixture has neither the server's port nor its private key.
	key, err := s.Class.ReadKey()
	apptest.Must(t, err)
	key = protocol.Key{Address: srv.Public, Pin: srv.Pin, Token: key.Token}
	if err := s.Class.WriteKey(key); err != nil {
		t.Fatal(err)
	}
	if err := s.Class.Sync(ctx); err != nil {
		t.Error(err)
	}
	expect(0)
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
