package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/property"
	labsession "github.com/podschool/podschool/internal/session"
)

var ctrlD = tea.KeyPressMsg{Code: 'd', Mod: tea.ModCtrl}

// withoutShell has the lab of the bench in the home too, so that a real shell can open in it.
func (d driver) withoutShell(t *testing.T) {
	d.bench.closeShell()
	record := fmt.Sprintf(`{"format": 1, "lab": "lost-pod", "variant": "only", "cluster": "embedded", "ready": true, "incident": %q, "baseline": {"handover": %q}}`,
		d.status.Incident, d.status.Handover)
	dir := filepath.Join(os.Getenv("PODSCHOOL_HOME"), "current-lab")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "lab.json"), []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestALabOpensWithItsShellInFocus(t *testing.T) {
	resume := func(typed string) func(*testing.T, driver) {
		return func(t *testing.T, d driver) {
			d.keys("q")
			d.atTheBench(t)
			d.withoutShell(t)
			d.keys("q" + typed)
		}
	}
	for name, open := range map[string]func(*testing.T, driver){
		"started":                 func(_ *testing.T, d driver) { d.keys("qG\r"); d.keysMeanwhile("\r") },
		"a playground":            func(_ *testing.T, d driver) { d.keys("q"); d.keysMeanwhile("p") },
		"resumed from home":       resume("\r"),
		"resumed from its row":    resume("G\r"),
		"reset from the panel":    func(t *testing.T, d driver) { d.atTheBench(t); d.keysMeanwhile("\ary") },
		"an incident":             func(t *testing.T, d driver) { d.inAnInterview(t, outage); d.keysMeanwhile("\r") },
		"an incident that is run": func(t *testing.T, d driver) { d.inAnIncident(t); d.withoutShell(t); d.keys("\aq\r") },
	} {
		for _, size := range [][2]int{{20, 5}, {80, 24}, {160, 48}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				d := drive(t, openApp(t), size[0], size[1])
				open(t, d)
				d.keysMeanwhile("k get deploy xq")
				d.Update(tea.WindowSizeMsg{Width: 100, Height: 30})
				// A start fails here, so what waits for its shell is looked at before it ends.
				if b := d.bench; b.shell != nil {
					d.untilShown(t, "k get deploy xq")
				} else if p, launching := d.top().(*preview); launching {
					d.until(t, func() bool { return d.top() != screen(p) })
				}
				d.expect(t, "[Shell]", "k get deploy xq")
				d.tasks.Wait()
			})
		}
	}
}

// slowStart ends when the test says so, with an incident's cluster, which nothing watches.
func (d driver) slowStart(t *testing.T, work func(reporter)) (finish func()) {
	b := d.atTheBench(t)
	done := make(chan struct{})
	d.withoutShell(t)
	b.startJob("Starting the lab", func(ctx context.Context, j reporter) (func(), error) {
		work(j)
		select {
		case <-done:
		case <-ctx.Done():
		}
		return nil, nil
	})
	b.job.rebuilds = true
	b.follow()
	b.enter()
	return func() {
		b.job = nil
		close(done)
		b.sync(standing{status: labsession.Status{State: labsession.Running, Handover: "new", Incident: "one"}, lab: b.lab})
	}
}

func TestWhatIsTypedDuringAStartReachesTheShell(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	finish := d.slowStart(t, func(reporter) {})
	d.keysMeanwhile("taken back")
	d.Update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	d.keysMeanwhile("k get ds proxyz")
	d.Update(tea.KeyPressMsg{Code: tea.KeyBackspace})
	d.Update(tea.PasteMsg{Content: " -q"})
	if d.bench.job.cancelled {
		t.Fatal("the start was cancelled")
	}
	finish()
	d.untilShown(t, "\nk get ds proxy -q\n")
}

func TestTypingDoesNotAnswerTheQuestionOfAStart(t *testing.T) {
	for typed, want := range map[string]bool{"\ay": true, "\an": false, "\ak": false, "\ax": false} {
		d := drive(t, openApp(t), 80, 24)
		answer := make(chan bool, 1)
		d.slowStart(t, func(j reporter) { answer <- j.ask("Download the image?") })
		d.untilShown(t, "Download the image?")
		d.keysMeanwhile("y\rn\rYes")
		d.Update(tea.PasteMsg{Content: "y"})
		d.expect(t, "Download the image?", "Press ctrl+g, and then y")
		d.keysMeanwhile(typed)
		if got := <-answer; got != want {
			t.Errorf("%q answers %v", typed, got)
		}
	}
}

func TestTheFocusStaysWithAShellThatHasEnded(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.atTheBench(t)
	d.withoutShell(t)
	d.keys("s")
	d.take(ctrlD)
	d.untilShown(t, "The shell has ended")
	before := d.screen()
	d.keys("history | grep ready; quit")
	if d.screen() != before {
		t.Errorf("got:\n%s", d.screen())
	}
	d.keys("\ragain")
	d.untilShown(t, "\nagain\n")
}

func passing(report checkers.Report) checkers.Glimpse {
	passed := checkers.Report{Lab: report.Lab, Verdict: checkers.Passed}
	for _, result := range report.Objectives {
		passed.Objectives = append(passed.Objectives, checkers.Result{ID: result.ID, Text: result.Text, Verdict: checkers.Passed})
	}
	return checkers.Glimpse{Report: passed}
}

func (b *bench) passForTest() {
	status := b.status
	status.Passed = true
	b.sync(standing{status: status, lab: b.lab})
	b.see(passing(midRollout().glimpse.Report))
}

func TestAPassTakesNothingAway(t *testing.T) {
	for _, width := range []int{80, 160} {
		d := drive(t, openApp(t), width, 30)
		b := d.atTheBench(t)
		d.keys("s")
		shell := b.shell
		d.take(effect(b.passForTest))
		d.expect(t, "Passed.", "[Shell]", "d debrief")
		if b.tab != briefTab || b.shell != shell || d.notice != "" {
			t.Errorf("got:\n%s", d.screen())
		}
	}
}

func TestAPassSaysThatTheClassHasYetToHearOfIt(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.take(effect(d.atTheBench(t).passForTest))
	d.class.Assigned, d.class.Queued, d.class.Problem = true, 1, errors.New("down")
	d.expect(t, "Passed. Your class has yet to hear of it.")
}

func TestWhatAStartHadToSayStaysInView(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.keys("qG\r\rtyped on")
	d.expect(t, "it has no parts")

	b := d.atTheBench(t)
	b.failure = nil
	b.status.Kept, b.status.Reason = []string{"/work/web.yaml.edited-1"}, "kind did not come up"
	d.keys("\ab")
	d.expect(t, "kept as:", "/work/web.yaml.edited-1")
	if got := b.greeting(); !strings.Contains(got, "web.yaml.edited-1") || !strings.Contains(got, "embedded cluster, because kind did not come up") {
		t.Errorf("the shell opens with %q", got)
	}
}

func TestTheScreenHasTheVersionOfTheLabThatWasStarted(t *testing.T) {
	d := drive(t, openApp(t), 160, 48)
	b := d.atTheBench(t)
	started := *b.lab
	started.Title = "An earlier title"
	d.take(effect(func() { b.sync(standing{status: b.status, lab: &started}) }))
	d.expect(t, "Lab: An earlier title")
}

func TestAPassedLabThatWasResetIsUnsolved(t *testing.T) {
	d := drive(t, openApp(t), 80, 24)
	d.keys("q")
	b := d.atTheBench(t)
	d.take(effect(b.passForTest))
	d.take(effect(func() { b.see(midRollout().glimpse) }))
	d.expect(t, "1 of 3 met", "c check")
	if strings.Contains(d.screen(), "Passed.") {
		t.Errorf("got:\n%s", d.screen())
	}
	d.take(effect(func() { d.previewLab("lost-pod", "") }))
	d.keys("\r")
	d.expect(t, "Discard your work in it?")
}

func TestAnyOtherKeyCancelsAQuestion(t *testing.T) {
	for name, ask := range map[string]func(driver){
		"reset":   func(d driver) { d.atTheBench(t); d.keys("\ar") },
		"stop":    func(d driver) { d.atTheBench(t); d.keys("s\ax") },
		"debrief": func(d driver) { d.atTheBench(t).debrief = ""; d.keys("\ad") },
		"discard": func(d driver) { d.keys("qG\r"); d.status.State = labsession.Running; d.keys("\r") },
		"end":     func(d driver) { d.inAnInterview(t, aloud); d.take(tea.KeyPressMsg{Code: 'x', Mod: tea.ModCtrl}) },
		"submit":  func(d driver) { d.inAnIncident(t); d.keys("\ac1") },
	} {
		for _, other := range []tea.Msg{
			presses("e")[0], presses("?")[0], presses("\r")[0], tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}, tea.PasteMsg{Content: "y"}, tea.MouseClickMsg{X: 3, Y: 3},
		} {
			d := drive(t, openApp(t), 80, 24)
			ask(d)
			d.expect(t, "y yes")
			asker := d.top()
			if command := d.take(other); command != nil || d.top() != asker || d.bench.job != nil || strings.Contains(d.screen(), "y yes") {
				t.Errorf("%s, after %v:\n%s", name, other, d.screen())
			}
		}
	}
}

func TestNothingWithoutThePrefixCostsTheLearner(t *testing.T) {
	course := openApp(t)
	property.Check(t, func(rt *rapid.T) {
		d := drive(t, course, 80, 24)
		b := d.atTheBench(t)
		b.debrief, b.hints = "", nil
		// Tasks are never heard from, so that the lab seems to run on.
		for range 30 {
			var msg tea.Msg
			switch rapid.IntRange(0, 9).Draw(rt, "kind") {
			case 0:
				msg = tea.MouseClickMsg{X: rapid.IntRange(0, 70).Draw(rt, "x"), Y: rapid.IntRange(1, 6).Draw(rt, "y"), Button: tea.MouseLeft}
			case 1:
				msg = rapid.SampledFrom([]tea.Msg{
					tea.WindowSizeMsg{Width: 80, Height: 24}, tea.WindowSizeMsg{Width: 160, Height: 30}, tea.PasteMsg{Content: "\ahdyryxy"},
					effect(b.closeShell), effect(func() { b.inShell = false }), effect(func() { b.status.State = labsession.Lost }),
				}).Draw(rt, "event")
			default:
				msg = presses(rapid.StringMatching(`[hdrxyhdrxyYobt\t]`).Draw(rt, "key"))[0]
			}
			d.Update(msg)
			if b.job != nil || b.asking() {
				rt.Fatalf("after %v:\n%s", msg, d.screen())
			}
		}
		b.closeShell()
		d.tasks.Wait()
	})
}
