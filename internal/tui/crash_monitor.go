package tui

import (
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/sys/unix"
)

// monitorScript waits for a trace on its input. Its arguments are the terminal's settings, a text to print, and the trace's file.
const monitorScript = `trap '' INT QUIT TERM TTOU
IFS= read -r first || exit 0
stty "$1" <&3
printf '%s\n' "$2"
umask 077
mkdir -p "${3%/*}"
{ printf '%s\n' "$first"; cat; } >"$3"`

// resetTerminal undoes the modes that Bubble Tea sets.
var resetTerminal = ansi.ResetModeSynchronizedOutput +
	ansi.ResetModeUnicodeCore +
	ansi.ResetStyle +
	ansi.ResetModifyOtherKeys +
	ansi.PopKittyKeyboard(1) +
	ansi.ResetModeMouseButtonEvent +
	ansi.ResetModeMouseExtSgr +
	ansi.ResetModeBracketedPaste +
	ansi.ResetModeAltScreenSaveCursor +
	ansi.ShowCursor

// startCrashMonitor covers the crashes that nothing can recover from: a panic in a library's goroutine, or a fatal error of
// the runtime. No more Go code runs after those, so a second process restores the terminal and saves the trace.
func startCrashMonitor(file string) (stop func(), err error) {
	stty := exec.Command("stty", "-g")
	stty.Stdin = os.Stdin
	settings, err := stty.Output()
	if err != nil {
		return nil, err
	}
	reader, writer, err := crashSocket()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	defer writer.Close()
	message := resetTerminal + "podschool: " + crashMessage(file)
	monitor := exec.Command("/bin/sh", "-c", monitorScript, "podschool-crash-monitor",
		strings.TrimSpace(string(settings)), message, file)
	monitor.Stdin = reader
	monitor.Stdout = os.Stdout
	monitor.ExtraFiles = []*os.File{os.Stdin} // the terminal, as descriptor 3
	if err := monitor.Start(); err != nil {
		return nil, err
	}
	// The runtime also prints the trace to stderr, where it would scroll the message away.
	restoreStderr, err := discardStderr()
	if err != nil {
		return nil, err
	}
	if err := debug.SetCrashOutput(writer, debug.CrashOptions{}); err != nil {
		restoreStderr()
		return nil, err
	}
	return func() {
		restoreStderr()
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // It only closes its copy of the socket, which ends the monitor.
		_ = monitor.Wait()
	}, nil
}

// crashSocket has the smallest buffer that the system allows. A crashing process then waits in the middle of its
// trace until the terminal is restored, and the learner's own shell does not get it back before that.
func crashSocket() (reader, writer *os.File, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	unix.CloseOnExec(fds[0])
	unix.CloseOnExec(fds[1])
	err = unix.SetsockoptInt(fds[1], unix.SOL_SOCKET, unix.SO_SNDBUF, 1)
	return os.NewFile(uintptr(fds[0]), "crash reader"), os.NewFile(uintptr(fds[1]), "crash writer"), err
}

func discardStderr() (restore func(), err error) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	defer null.Close()
	saved, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	restore = func() {
		_ = unix.Dup2(saved, unix.Stderr) // There would be nowhere to report it.
		_ = unix.Close(saved)
	}
	if err := unix.Dup2(int(null.Fd()), unix.Stderr); err != nil {
		restore()
		return nil, err
	}
	return restore, nil
}
