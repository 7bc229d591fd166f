package school

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

// A testClass has a real server on loopback, an instructor and one learner, whose labs have a record and no cluster.
type testClass struct {
	t                *testing.T
	teacher, learner *School
	server           *server.Server
	stopServer       func()
	running          record
}

func newTestClass(t *testing.T) *testClass {
	c := &testClass{t: t, teacher: openSchool(t), learner: openSchool(t)}
	c.startServer()
	return c
}

// startServer takes a new port each time, and gives a learner who has joined the new code.
func (c *testClass) startServer() {
	ctx, cancel := context.WithCancel(context.Background())
	srv, err := server.Start(ctx, server.Options{Dir: c.teacher.ClassDir(), Listen: "127.0.0.1:0"})
	must(c.t, err)
	ended := make(chan error)
	go func() { ended <- srv.Run(ctx) }()
	c.server = srv
	c.stopServer = sync.OnceFunc(func() {
		cancel()
		must(c.t, <-ended)
	})
	c.t.Cleanup(c.stopServer)
	_, err = c.learner.Invitation(c.t.Context(), srv.Code().String())
	must(c.t, err)
}

func (c *testClass) join() {
	invitation, err := c.learner.Invitation(c.t.Context(), c.server.Code().String())
	must(c.t, err)
	must(c.t, c.learner.Join(c.t.Context(), invitation, protocol.Entry{Name: "Ada"}))
	c.sync()
}

func (c *testClass) sync() { must(c.t, c.learner.Sync(c.t.Context())) }

func (c *testClass) tryAssign(a Assignment) (protocol.Setup, error) {
	client := protocol.Dial(c.server.Key)
	defer client.Close()
	return c.teacher.Assign(c.t.Context(), client, a)
}

func (c *testClass) assign(target, variant string) {
	_, err := c.tryAssign(Assignment{Targets: []string{target}, Variant: variant})
	must(c.t, err)
}

func (c *testClass) start(variant string) {
	attempt, err := c.learner.progress.Begin(c.t.Context(), "triage", variant, "embedded")
	must(c.t, err)
	c.running = record{Lab: "triage", Variant: variant, Cluster: "embedded", Attempt: attempt}
	must(c.t, c.learner.writeRecord(c.running))
	c.setUp()
}

// setUp is how both a start and a reset end.
func (c *testClass) setUp() {
	lab, err := c.learner.Lab("triage")
	must(c.t, err)
	c.learner.tellStart(c.t.Context(), c.running, lab)
}

func (c *testClass) tell(kinds ...protocol.Kind) {
	for _, kind := range kinds {
		must(c.t, c.learner.tell(c.t.Context(), c.running, kind, protocol.Grade{}))
	}
}

func (c *testClass) pass() {
	must(c.t, c.learner.tell(c.t.Context(), c.running, protocol.Checked, protocol.Grade{Verdict: "passed"}))
}

func (c *testClass) stop() {
	_, err := c.learner.Stop(c.t.Context(), quiet)
	must(c.t, err)
}

// expect compares the learner's work on the first assignment.
func (c *testClass) expect(want string) protocol.Work {
	c.t.Helper()
	c.sync()
	report, err := server.ReadReport(c.t.Context(), c.teacher.ClassDir())
	must(c.t, err)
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
	c.tell(protocol.Hint, protocol.Solution, protocol.Hint)
	if queued := c.learner.Membership().Queued; queued > 0 {
		t.Errorf("%d events of a lab that is not assigned are to be sent", queued)
	}
	start := c.learner.eventsIn(heldDir)[0]
	start.At = start.At.Add(-10 * time.Minute)
	must(t, writeJSON(start.path, start.Event))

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
			c.tell(protocol.Solution)
			c.pass()
			c.stop()
			if offline {
				c.startServer()
			}
			c.assign("triage", "")
			c.expect("new attempts=0 hints=0 solution=false partial=false")
			if held := c.learner.eventFiles(heldDir); len(held) > 0 {
				t.Errorf("%v are still held", held)
			}
		})
	}
}

func TestAnInterviewIsNeverSent(t *testing.T) {
	c := newTestClass(t)
	c.join()
	c.running = record{Lab: "triage", Variant: "crash", Cluster: "embedded", Attempt: 1, Incident: "1"}
	must(t, c.learner.writeRecord(c.running))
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
	c.tell(protocol.Hint, protocol.Solution)
	if _, err := os.Stat(c.learner.classPath()); err == nil {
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
	c.tell(protocol.Hint)
	c.pass()
	if m := c.learner.Membership(); m.Problem == nil || !m.Held {
		t.Errorf("got %+v", m)
	}
	c.stop()
	must(t, c.learner.tellRead(t.Context(), "dns"))
	c.startServer()
	c.expect("done attempts=1 hints=1 solution=false partial=false")
	if done := c.learner.Membership().Done; len(done) != 2 {
		t.Errorf("%v are done", done)
	}
}

func TestAQueuedPassCountsOnlyInThePinnedVariant(t *testing.T) {
	c := newTestClass(t)
	lab, err := c.teacher.Summary("triage")
	must(t, err)
	pinned, other := lab.Variants[0], lab.Variants[1]
	c.assign("triage", pinned)
	c.join()
	c.stopServer()
	c.start(other)
	c.pass()
	if m := c.learner.Membership(); m.Finished(m.Items[0]) || !m.OtherVariant || m.Queued != 2 || m.Problem == nil {
		t.Errorf("got %+v", m)
	}
	c.start(pinned)
	c.pass()
	if m := c.learner.Membership(); !m.Finished(m.Items[0]) || m.OtherVariant {
		t.Errorf("got %+v", m)
	}
	c.startServer()
	c.expect("done attempts=2 hints=0 solution=false partial=false")
	if m := c.learner.Membership(); m.Queued > 0 || m.Problem != nil {
		t.Errorf("got %+v", m)
	}
}

func TestAVariantThatIsDealtIsNotPinned(t *testing.T) {
	c := newTestClass(t)
	c.assign("triage", "")
	c.join()
	if item := c.learner.Membership().Items[0]; len(item.Variants) != 1 || item.Pinned() != "" {
		t.Errorf("got %+v", item)
	}
}

func TestAPackIsThereAsSoonAsItIsAssignedOrUpdated(t *testing.T) {
	c := newTestClass(t)
	c.join()
	for _, text := range []string{"", "# changed"} {
		pack := newPack(t, "pack.toml", text)
		_, err := c.teacher.InstallPack(pack.Archive(), "a colleague")
		must(t, err)
		c.teacher = reopened(t, c.teacher)
		c.assign("acme.first-incident", "")
		must(t, c.learner.SyncPacks(t.Context(), "acme.first-incident"))
		have, err := c.learner.Packs()
		if err != nil || len(have) != 1 || have[0].Digest != pack.Digest {
			t.Fatalf("the learner has %d packs, and not the class's (%v)", len(have), err)
		}
	}
	c.stopServer()
	must(t, c.learner.SyncPacks(t.Context(), "acme.first-incident"))
	if c.learner.SyncPacks(t.Context(), "acme.second-incident") == nil {
		t.Error("nothing says why a lab may be missing")
	}
}

// An earlier release, which checked less, stored this pack. Its lab first-incident is sound.
func TestAPackWithMistakesIsNotAssigned(t *testing.T) {
	c := newTestClass(t)
	must(t, os.CopyFS(string(c.teacher.packStore()), os.DirFS("../packs/testdata/stored")))
	c.teacher = reopened(t, c.teacher)
	for _, target := range []string{"acme.faulty", "ACME.incidents", "acme.first-incident"} {
		_, err := c.tryAssign(Assignment{Targets: []string{"labels", target}})
		if !errors.As(err, new(Mistake)) || !strings.Contains(err.Error(), "labs/faulty/setup/10-shop.yaml:2:") {
			t.Errorf("%s: %v", target, err)
		}
	}
	setup, err := c.tryAssign(Assignment{Targets: []string{"triage"}})
	if err != nil || len(setup.Items) != 1 || len(setup.Packs) > 0 {
		t.Errorf("got %+v, %v", setup, err)
	}
}
