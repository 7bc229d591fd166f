package e2e

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

const usedPrepared = "Using the cluster that was prepared"

// prepare does what the TUI does. The prewarmer stops its cluster when parentPipe is closed.
func (l learner) prepare(args ...string) (prewarmer *exec.Cmd, parentPipe io.Closer) {
	l.t.Helper()
	prewarmer = l.command(append([]string{"prepare"}, args...)...)
	parentPipe, err := prewarmer.StdinPipe()
	l.must(err)
	l.t.Cleanup(func() {
		parentPipe.Close()
		_ = prewarmer.Wait() // The test may have waited for it.
	})
	return l.runUntil("The cluster is prepared", prewarmer), parentPipe
}

func (l learner) awaitProcesses(wanted bool) {
	l.t.Helper()
	l.eventually(func() error {
		if pids := l.processes(); (len(pids) > 0) != wanted {
			return fmt.Errorf("the clusters' processes are %v", pids)
		}
		return nil
	})
}

func TestAPreparedClusterIsUsedOnce(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	prewarmer, _ := l.prepare("stuck-namespace")
	l.expect(l.run(0, "start", "stuck-namespace", "--variant", "configmap-finalizer"), usedPrepared)
	l.must(prewarmer.Wait())
	l.kubectl("create configmap mark")
	used := l.processes()

	l.prepare("stuck-namespace")
	l.expect(l.run(0, "reset"), usedPrepared)
	l.expect(l.run(1, "kubectl", "get", "configmap", "mark"), "NotFound")
	l.expect(l.failures(), "gone:failed:finalizer-holds-object")
	if slices.ContainsFunc(l.processes(), func(pid int) bool { return slices.Contains(used, pid) }) {
		t.Error("the used cluster lives on")
	}

	l.run(0, "stop")
	if slots, _ := filepath.Glob(l.state("prepared*/*")); len(slots)+len(l.processes()) > 0 {
		t.Errorf("stop left %v, and the processes %v", slots, l.processes())
	}
}

func TestReadingPreparesAClusterThatEndsWithTheTUI(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	l.env = append(l.env, "PODSCHOOL_PREPARE=")
	tui := l.open(80, 24)
	tui.press("", "Welcome")
	tui.press(enter, "How Kubernetes works", "more (0%)")
	l.awaitProcesses(true)
	kill(tui.process)
	l.awaitProcesses(false)
}

func TestAPreparedClusterGoesWhenIdle(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	prewarmer := l.command("prepare", "stuck-namespace", "--idle", "3s")
	_, err := prewarmer.StdinPipe() // which stays open, and silent
	l.must(err)
	l.must(prewarmer.Run())
	if slots, _ := filepath.Glob(l.state("prepared/*")); len(slots)+len(l.processes()) > 0 {
		t.Errorf("left: %v, and the processes %v", slots, l.processes())
	}
}
