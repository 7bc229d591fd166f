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

// processes lists those of this learner's embedded cluster, which all work in its folder.
func (l learner) processes() (pids []int) {
	links, _ := filepath.Glob("/proc/[0-9]*/cwd")
	for _, link := range links {
		if dir, _ := os.Readlink(link); strings.HasPrefix(dir, l.state("current-lab")) || strings.HasPrefix(dir, l.state("prepared")) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(link)))
			pids = append(pids, pid)
		}
	}
	return pids
}

// startUntil returns a start that has just reported a step.
func (l learner) startUntil(step string) *exec.Cmd {
	l.t.Helper()
	return l.until(step, "start", "stuck-namespace")
}

func (l learner) until(step string, args ...string) *exec.Cmd {
	l.t.Helper()
	return l.runUntil(step, l.command(args...))
}

func (l learner) runUntil(step string, start *exec.Cmd) *exec.Cmd {
	l.t.Helper()
	stderr, err := start.StderrPipe()
	l.must(err)
	l.must(start.Start())
	var said string
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		said += lines.Text() + "\n"
		if strings.Contains(said, step) {
			go io.Copy(io.Discard, stderr) //nolint:errcheck // It ends with the process.
			return start
		}
	}
	l.t.Fatalf("%s ended before %q:\n%s", start.Args[1], step, said)
	return nil
}

// interrupt does what Ctrl-C does: it signals the command and all that it started.
func (l learner) interrupt(command *exec.Cmd) {
	l.t.Helper()
	l.must(syscall.Kill(-command.Process.Pid, syscall.SIGINT))
	if err := command.Wait(); command.ProcessState.ExitCode() != 130 {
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

	// The end of any part is the end of all, as in a reboot.
	variant, all := l.status().Variant, l.processes()
	l.must(syscall.Kill(all[len(all)-1], syscall.SIGKILL))
	l.eventually(func() error { return contains(l.status().State, "lost") })
	if got := decode[report](l, 3, "check"); got.Verdict != "broken" || got.Score != 0 {
		t.Errorf("with no cluster: %+v", got)
	}
	l.run(0, "reset")
	if got := l.status(); got.State != "running" || got.Variant != variant {
		t.Errorf("after reset: %+v, want variant %s", got, variant)
	}
}
