package e2e

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	enter  = "\r"
	escape = "q" // A lone ESC could be taken for the start of the next key.
)

// A terminal is podschool on an emulated screen of 80 by 24.
type terminal struct {
	learner
	keyboard *os.File
	screen   *vt.SafeEmulator
	wait     func() error
}

func (l learner) open(args ...string) terminal {
	command := l.command(args...)
	command.SysProcAttr.Setctty = true
	keyboard, err := pty.StartWithAttrs(command, &pty.Winsize{Cols: 80, Rows: 24}, command.SysProcAttr)
	l.must(err)
	screen := vt.NewSafeEmulator(80, 24)
	go io.Copy(screen, keyboard) //nolint:errcheck // It ends with the process.
	go io.Copy(keyboard, screen) //nolint:errcheck // These are the emulator's replies, without which it blocks.
	l.t.Cleanup(func() {
		_ = command.Process.Kill() // Normally it has ended by now.
		keyboard.Close()
	})
	return terminal{l, keyboard, screen, command.Wait}
}

// press types keys, and waits until the screen shows all the parts.
func (t terminal) press(keys string, parts ...string) {
	t.t.Helper()
	_, err := t.keyboard.WriteString(keys)
	t.must(err)
	t.eventually(func() error { return contains(ansi.Strip(t.screen.Render()), parts...) })
}

// rowOf is a lab's place in the outline, where each chapter has a row to read and one to answer.
func (l learner) rowOf(lab string) (row int) {
	for _, chapter := range l.course().Chapters {
		if at := slices.Index(chapter.Labs, lab); at >= 0 {
			return row + 2 + at
		}
		row += 2 + len(chapter.Labs)
	}
	l.t.Fatalf("there is no lab %s", lab)
	return 0
}

func TestTUI(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	tui := l.open()
	tui.press("", "> · Read the chapter", "q quit")
	tui.press(enter, "more (0%)")
	tui.press("G"+enter, "question 1 of")
	tui.press(enter, "This is right.")
	tui.press(escape, "✓ Read the chapter", "> · Answer the questions")
	tui.press(strings.Repeat("j", l.rowOf("stuck-namespace")-1)+enter, "Lab: The namespace that will not go", "Not running")
	tui.press(enter, "Running on the embedded cluster", "esc back")
	tui.press("c", "Not passed.", "Evidence", "and so Namespace legacy stays Terminating")
	tui.press("h", "Where to look (1 of 3)")
	tui.press("d", "gives the fix away")
	tui.press("n", "s shell")

	tui.press("s", "(lab)")
	// The TUI picks the variant, so this has the fix for each.
	tui.press(`k -n legacy patch configmap/ledger pod/meter --type merge -p '{"metadata":{"finalizers":null}}'; `+
		`k delete apiservice v1.invoices.example.com; k -n platform scale deployment store-operator --replicas 1; exit`+enter, "s shell")
	tui.press("c", "Passed.")
	tui.press("d", "What you changed", "by learner")
	tui.press(escape, "✓ Lab: The namespace that will not go running")
	tui.press("q", "stuck-namespace is still running")
	l.must(tui.wait())

	start := l.open("start", "selector-immutable")
	start.press("", "stuck-namespace is running. Discard your work in it? [y/N]")
	start.press(enter, "nothing was started")
	if got := l.status(); got.Lab != "stuck-namespace" || got.State != "running" {
		t.Errorf("after a no: %+v", got)
	}
}
