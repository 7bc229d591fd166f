package e2e

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	enter  = "\r"
	escape = "q" // A lone ESC could be taken for the start of the next key.
	prefix = "\a"
	ctrlC  = "\x03"
)

// A terminal is a program on an emulated screen.
type terminal struct {
	learner
	process  *exec.Cmd
	keyboard *os.File
	screen   *vt.SafeEmulator
	painted  chan struct{} // signals output
}

func (l learner) open(width, height int, args ...string) terminal {
	return l.onTerminal(l.command(args...), width, height)
}

func (l learner) onTerminal(command *exec.Cmd, width, height int) terminal {
	command.SysProcAttr.Setctty = true
	size := &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
	keyboard, err := pty.StartWithAttrs(command, size, command.SysProcAttr)
	l.must(err)
	t := terminal{
		learner:  l,
		process:  command,
		keyboard: keyboard,
		screen:   vt.NewSafeEmulator(width, height),
		painted:  make(chan struct{}, 1),
	}
	go io.Copy(t, keyboard)        //nolint:errcheck // It ends with the process.
	go io.Copy(keyboard, t.screen) //nolint:errcheck // These are the emulator's replies, without which it blocks.
	l.t.Cleanup(func() {
		_ = command.Process.Kill() // Normally it has ended by now.
		keyboard.Close()
	})
	return t
}

func (t terminal) Write(output []byte) (int, error) {
	n, err := t.screen.Write(output)
	select {
	case t.painted <- struct{}{}:
	default:
	}
	return n, err
}

// press types keys, and waits until the screen shows all the parts.
func (t terminal) press(keys string, parts ...string) {
	t.t.Helper()
	_, err := t.keyboard.WriteString(keys)
	t.must(err)
	deadline := time.After(waitTimeout)
	for {
		err = contains(ansi.Strip(t.screen.Render()), parts...)
		if err == nil {
			return
		}
		select {
		case <-t.painted:
		case <-deadline:
			t.t.Fatal(err)
		}
	}
}

func (t terminal) resize(width, height int) {
	t.screen.Resize(width, height)
	t.must(pty.Setsize(t.keyboard, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

// withBash gives the learner bash, and the system's programs.
func (l learner) withBash() learner {
	bash, err := exec.LookPath("bash")
	if err != nil {
		l.t.Skip("the test types into bash, which is not installed")
	}
	l.write(".bashrc", `PS1='$ '`)
	l.env = slices.Concat(l.env, []string{"SHELL=" + bash, "PATH=/bin:/usr/bin:" + filepath.Dir(bash), "LANG=C.UTF-8"})
	return l
}
