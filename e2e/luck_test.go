package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func needsProc(t testing.TB) {
	if runtime.GOOS != "linux" {
		t.Skip("it finds the cluster's processes in Linux's /proc")
	}
}

// processes finds the processes of the learner's embedded cluster by their working directory.
func (l learner) processes() []int {
	var pids []int
	links, _ := filepath.Glob("/proc/[0-9]*/cwd")
	for _, link := range links {
		dir, _ := os.Readlink(link) // The process may have ended.
		if strings.HasPrefix(dir, l.state("current-lab")) || strings.HasPrefix(dir, l.state("prepared")) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(link)))
			pids = append(pids, pid)
		}
	}
	return pids
}

// startUntil runs `podschool start`, and returns the process once it has reported the step.
func (l learner) startUntil(step string) *exec.Cmd {
	l.t.Helper()
	return l.commandUntil(step, "start", "stuck-namespace")
}

func (l learner) commandUntil(step string, args ...string) *exec.Cmd {
	l.t.Helper()
	return l.runUntil(step, l.command(args...))
}

// runUntil starts a command, and returns it once it has printed the step on stderr.
func (l learner) runUntil(step string, command *exec.Cmd) *exec.Cmd {
	l.t.Helper()
	stderr, err := command.StderrPipe()
	l.must(err)
	l.must(command.Start())
	l.readUntil(stderr, step, command)
	go io.Copy(io.Discard, stderr) //nolint:errcheck // It ends with the process.
	return command
}

// readUntil returns a command's output up to the line that contains the step.
func (l learner) readUntil(stderr io.Reader, step string, command *exec.Cmd) string {
	l.t.Helper()
	var output string
	lines := bufio.NewScanner(stderr)
	for lines.Scan() {
		output += lines.Text() + "\n"
		if strings.Contains(output, step) {
			return output
		}
	}
	l.t.Fatalf("%q ended before %q:\n%s", command.Args[1:], step, output)
	return ""
}

// interrupt does what Ctrl-C does: it signals the command and all that it started.
func (l learner) interrupt(command *exec.Cmd) {
	l.t.Helper()
	l.must(syscall.Kill(-command.Process.Pid, syscall.SIGINT))
	err := command.Wait()
	if command.ProcessState.ExitCode() != 130 {
		l.t.Errorf("after Ctrl-C: %v", err)
	}
	if got := l.status(); got.State != "none" {
		l.t.Errorf("after Ctrl-C: %+v", got)
	}
}

func TestCtrlCLeavesNothing(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	l.interrupt(l.startUntil("Waiting for the nodes"))
	if left := l.processes(); len(left) > 0 {
		t.Errorf("still running: %v", left)
	}
}

func TestARivalAKillAndAReboot(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	first := l.startUntil("Waiting for the nodes")
	l.must(first.Process.Signal(syscall.SIGSTOP)) // so that it cannot finish meanwhile
	l.expect(l.run(2, "start", "selector-immutable", "--yes"), "another podschool command")
	l.expect(l.run(2, "check"), "still setting the lab up")

	l.must(first.Process.Kill())
	_ = first.Wait() // It reports the kill.
	l.expect(l.run(3, "check"), "start was interrupted", "podschool reset")
	orphans := l.processes()
	l.run(0, "start", "stuck-namespace")
	for _, pid := range l.processes() {
		if slices.Contains(orphans, pid) {
			t.Errorf("process %d of the killed start lives on", pid)
		}
	}

	// When one process of the cluster dies the others exit too, which looks like a reboot.
	variant := l.status().Variant
	all := l.processes()
	l.must(syscall.Kill(all[len(all)-1], syscall.SIGKILL))
	l.eventually(func() error { return contains(l.status().State, "lost") })
	checked := decode[report](l, 3, "check")
	if checked.Verdict != "broken" || checked.Score != 0 {
		t.Errorf("with no cluster: %+v", checked)
	}
	l.run(0, "reset")
	if got := l.status(); got.State != "running" || got.Variant != variant {
		t.Errorf("after reset: %+v, want variant %s", got, variant)
	}
}
