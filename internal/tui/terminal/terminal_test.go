package terminal

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/property"
)

func running(t *testing.T, script string) *Terminal {
	term, err := Start(exec.Command("/bin/sh", "-c", script), 60, 6, true)
	if err != nil {
		t.Fatal(err)
	}
	go term.Run(func() {})
	t.Cleanup(term.HangUp)
	return term
}

func (term *Terminal) await(t *testing.T, want string) {
	t.Helper()
	ctx, cancel := await.Within(t.Context(), time.Minute)
	defer cancel()
	if err := await.Success(ctx, func() error {
		if screen := strings.Join(term.View().Lines, "\n"); !strings.Contains(screen, want) {
			return fmt.Errorf("%q is not on:\n%s", want, screen)
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func TestKeysAndPastesArriveAsATerminalSendsThem(t *testing.T) {
	term := running(t, `stty raw -echo; printf '\033[?2004hready '; cat -v`)
	term.await(t, "ready")
	for _, key := range []uv.Key{
		{Code: 'a', Text: "A", Mod: uv.ModShift}, {Code: 'é', Text: "x", Mod: uv.ModNumLock}, {Code: 'c', Mod: uv.ModCtrl},
		{Code: 'b', Mod: uv.ModAlt}, {Code: uv.KeyLeft, Mod: uv.ModCtrl}, {Code: uv.KeyUp}, {Code: uv.KeyEnter, Mod: uv.ModShift},
	} {
		term.SendKey(key)
	}
	term.Paste("a\x1b[201~b")
	term.await(t, "ready Ax^C^[b^[[1;5D^[[A^M^[[200~a[201~b^[[201~")
}

func TestAResizeReachesTheProgramAndKeepsThePrompt(t *testing.T) {
	term := running(t, `seq 20; printf 'prompt> '; read _; stty size; read _`)
	term.await(t, "prompt>")
	term.Resize(40, 3)
	term.await(t, "prompt>")
	term.SendKey(uv.Key{Code: uv.KeyEnter})
	term.await(t, "3 40")
	term.ScrollBack(1000)
	if view := term.View(); strings.TrimSpace(view.Lines[0]) != "1" || view.Cursor != nil {
		t.Errorf("scrolled back: %+v", view)
	}
}

func TestAPasteNeverWaitsForTheProgram(t *testing.T) {
	term := running(t, `stty raw -echo; echo deaf; exec sleep 600`)
	term.await(t, "deaf")
	term.Paste(strings.Repeat("x", 1<<20))
	term.SendKey(uv.Key{Code: uv.KeyEnter})
	term.await(t, "deaf")
}

func TestNothingButColoursGetsFromAProgramToTheTerminal(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[[0-9;:]*m`)
	control := regexp.MustCompile(`[\x00-\x1f\x7f-\x9f\x{202e}]`)
	pieces := []string{
		"text", "\x1b]52;c;aGk=\a", "\x1b]8;;http://example.com\a", "\x1b]0;title\a",
		"\x1b[31m", "\u009b2J", "\x1bP1$r", "\x1b\\", "\u202e", "\x1b", "\r\n", "漢", "\x1b[?1049h",
	}
	property.Check(t, func(t *rapid.T) {
		term := withoutProgram(t, 20, 4)
		term.write([]byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "output"), "")))
		for _, line := range term.View().Lines {
			if control.MatchString(colour.ReplaceAllString(line, "")) {
				t.Fatalf("%q would act on the terminal", line)
			}
		}
	})
}

func TestAJobThatOutlivesTheProgramDoesNotHoldTheTerminal(t *testing.T) {
	command := exec.Command("/bin/sh", "-c", `trap '' HUP; sleep 3600 & echo left`)
	term, err := Start(command, 60, 6, true)
	if err != nil {
		t.Fatal(err)
	}
	defer syscall.Kill(-command.Process.Pid, syscall.SIGKILL) //nolint:errcheck // It is the job's group.
	term.Resize(50, 6)
	term.Run(func() {})
	term.await(t, "left")
}

// The race detector sees a descriptor that is used while it is being closed.
func TestATerminalCanBeResizedWhileItsProgramEnds(t *testing.T) {
	for range 20 {
		term, err := Start(exec.Command("/bin/sh", "-c", "echo bye"), 60, 6, true)
		if err != nil {
			t.Fatal(err)
		}
		var ended atomic.Bool
		go func() {
			term.Run(func() {})
			ended.Store(true)
		}()
		for width := 0; !ended.Load(); width++ {
			term.Resize(40+width%2, 6)
		}
		term.await(t, "bye")
	}
}
