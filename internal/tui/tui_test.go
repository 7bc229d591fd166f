package tui

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/look"
)

func TestACommandIsCopiedAsItWasWritten(t *testing.T) {
	d := drive(t, openSchool(t), minWidth, 24)
	for _, step := range [][2]string{
		{"\rc", "kubectl get pods --all-namespaces --field-selector=status.phase=Running \\\n    -o name"},
		{"\tc", "cat >web.yaml <<'EOF'\n# web.yaml\nkind: Pod\nEOF"},
	} {
		if got := fmt.Sprint(d.keys(step[0])()); got != step[1] {
			t.Errorf("got %q, want %q", got, step[1])
		}
	}
}

func TestThePlaceInAChapterOutlivesTheProgramAndTheWidth(t *testing.T) {
	course := openSchool(t)
	drive(t, course, minWidth, minHeight).keys("\rtlook\rq")
	again := drive(t, course, 120, minHeight)
	again.keys("j\r")
	if second := strings.Split(again.screen(), "\n")[1]; second != "## Looking" {
		t.Errorf("it opened at %q", second)
	}
}

func TestSearchFindsAPhraseAcrossALineEnd(t *testing.T) {
	d := drive(t, openSchool(t), minWidth, minHeight)
	d.keys("\rG/and that the scheduler\r")
	d.expect(t, "A pod is one or more")
	d.keys("/no such phrase?\r")
	d.expect(t, "The chapter has no such words.")
}

func TestOnlyTheFirstTryAtAQuestionCounts(t *testing.T) {
	for tries, want := range map[string]string{"12": "1 of 1 right", "21": "0 of 1 right"} {
		d := drive(t, openSchool(t), 80, 24)
		if !d.school.Chapters[0].Questions[0].Choices[0].Right {
			tries = string([]byte{tries[1], tries[0]})
		}
		d.keys("\r\r" + tries)
		d.expect(t, "Not so. The kubelet restarts containers", "Right. Only a controller")
		d.keys("q")
		d.expect(t, want)
	}
}

func TestAFailingObjectiveLeadsToItsSection(t *testing.T) {
	d := drive(t, openSchool(t), 80, minHeight)
	d.atTheBench(t)
	d.keys("o\r")
	d.expect(t, "## Traps")
	d.keys("q")
	d.expect(t, "[Objectives]")
}

func TestTheMousePicksTabsAndObjectives(t *testing.T) {
	d := drive(t, openSchool(t), 160, 48)
	d.atTheBench(t)
	for _, step := range [][2]string{{"Timeline", "[Timeline]"}, {"It stands a rollout", "Only a drill can decide"}, {"(lab) $", "[Shell]"}} {
		for y, line := range strings.Split(d.screen(), "\n") {
			if before, _, found := strings.Cut(line, step[0]); found {
				d.take(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft})
				break
			}
		}
		d.expect(t, step[1])
	}
}

func TestAPanicOffTheLoopRestoresTheTerminal(t *testing.T) {
	var terminal bytes.Buffer
	keyboard, _ := io.Pipe()
	defer keyboard.Close()
	first := true
	_, err := run(t.Context(), openSchool(t), look.Opening{}, tea.WithInput(keyboard), tea.WithOutput(&terminal), tea.WithWindowSize(80, 24),
		tea.WithFilter(func(m tea.Model, msg tea.Msg) tea.Msg {
			if first {
				first = false
				m.(model).spawn(func() { panic("on purpose") })
			}
			return msg
		}))
	written := terminal.String()
	if err == nil || !strings.Contains(err.Error(), "the screen crashed") ||
		strings.LastIndex(written, ansi.ResetModeAltScreenSaveCursor) < strings.LastIndex(written, ansi.SetModeAltScreenSaveCursor) {
		t.Errorf("got %v after %q", err, written)
	}
}

func TestAJobTakesThePlaceOfOneUnderWay(t *testing.T) {
	d := drive(t, openSchool(t), 160, 48)
	d.atTheBench(t)
	var finished []string
	for _, name := range []string{"check", "reset"} {
		d.bench.startJob(name, func(context.Context, func(string)) (func(), error) {
			return func() { finished = append(finished, name) }, nil
		})
	}
	if d.keys("o"); !slices.Equal(finished, []string{"reset"}) || d.bench.job != nil {
		t.Errorf("finished: %v; left: %v", finished, d.bench.job)
	}
}
