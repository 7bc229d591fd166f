//go:build faults

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podschool/podschool/labs"
)

var (
	cycles = flag.Int("cycles", 200, "of start and stop, in TestFaultCycles")
	rounds = flag.Int("rounds", 10, "of proofs, in TestVerdictsHoldBesideABusyCPU")
)

var startStuckNamespace = []string{"start", "stuck-namespace", "--variant", "configmap-finalizer"}

// newFaultLearner returns a learner with some progress. At the end of the test the progress must still be there,
// and nothing may be left of a cluster.
func newFaultLearner(t *testing.T, home string) learner {
	needsProc(t)
	l := newLearner(t, "embedded")
	temp, err := os.MkdirTemp("", "tmp") // A socket's path must be short.
	l.must(err)
	l.own(temp)
	if home != "" {
		l.dir = filepath.Dir(l.write(filepath.Join(home, "note"), ""))
	}
	l.env = append(l.env, "TMPDIR="+temp, "PODSCHOOL_HOME="+filepath.Join(l.dir, "podschool"))
	l.run(0, "read", "basics")
	t.Cleanup(func() {
		l.run(0, "clean")
		l.expect(l.run(0, "progress", "export"), `"chapter": "basics"`)
		l.expectNothingLeft(temp)
		l.must(os.RemoveAll(temp))
	})
	return l
}

func (l learner) expectNothingLeft(temp string) {
	l.t.Helper()
	files, _ := os.ReadDir(temp)
	folders := slices.DeleteFunc([]string{"current-lab", "prepared"}, func(name string) bool {
		_, err := os.Stat(l.state(name))
		return err != nil
	})
	if pids := l.processes(); len(pids)+len(files)+len(folders) > 0 {
		l.t.Errorf("left: the processes %v, the temporary files %v, the folders %v", pids, files, folders)
	}
}

// failsThenPasses checks that the lab still fails before its fix, and passes after it.
func (l learner) failsThenPasses() {
	l.t.Helper()
	l.expect(l.failures(), "gone:failed:finalizer-holds-object")
	l.kubectl(`-n legacy patch configmap ledger -p {"metadata":{"finalizers":null}}`)
	l.run(0, "check")
}

func TestFaultAKillAtEachStep(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	steps := strings.Split(strings.TrimSpace(l.try("", startStuckNamespace...).stderr), "\n")
	for _, step := range steps {
		kill(l.commandUntil(step, "reset"))
		l.expect(l.run(3, "check"), "podschool reset")
		kill(l.commandUntil(step, append(startStuckNamespace, "--yes")...))
		l.expect(l.run(3, "check"), "podschool reset")
	}
	l.run(0, "reset")
	check := l.command("check")
	l.must(check.Start())
	l.eventually(func() error { // Wait until it has connected to the cluster.
		out, _ := exec.Command("ls", "-l", fmt.Sprint("/proc/", check.Process.Pid, "/fd")).Output()
		return contains(string(out), "socket:")
	})
	kill(check)
	l.failsThenPasses()

	pids := l.processes()
	stop := l.command("stop")
	l.must(stop.Start())
	for syscall.Kill(pids[0], 0) == nil { // Spin, to catch stop after it has ended the cluster and before it has removed the files.
	}
	kill(stop)
	l.run(0, "stop")
	l.expect(l.run(0, "list", "--json"), `"status": "passed"`)
}

func TestFaultAKillOfThePrewarmer(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	prewarmer, _ := l.prepare("stuck-namespace")
	kill(prewarmer)
	orphans := l.processes()
	output := l.run(0, startStuckNamespace...)
	if strings.Contains(output, usedPrepared) || slices.Contains(l.processes(), orphans[0]) {
		t.Errorf("a cluster that nobody kept was used, or lives on:\n%s", output)
	}
	l.failsThenPasses()
}

func TestFaultAPortInUse(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	l.must(err)
	defer taken.Close()
	got := l.try("", "class", "serve", "--name", "March", "--listen", taken.Addr().String())
	l.expect(got.stderr, "address already in use", "--listen")
	if got.code == 0 {
		t.Error("a class is served")
	}
}

func TestFaultAKillOfEachProcessOfTheCluster(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	l.run(0, startStuckNamespace...)
	for _, name := range []string{"supervisor", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet"} {
		l.killComponent(name)
		l.expect(l.run(3, "check"), "podschool reset")
		l.run(0, "reset")
	}
	l.failsThenPasses()
}

func TestFaultAKillOfTheTUI(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "").withBash()
	l.run(0, startStuckNamespace...)
	tui := l.open(160, 48)
	tui.press("", "Welcome")
	tui.press(escape, "Go back to the lab")
	tui.press(enter, "(lab) $")
	kill(tui.process)
	l.failsThenPasses()
}

func TestFaultAnOddHome(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "Zoë's 家 $HOME "+strings.Repeat("long ", 40))
	l.run(0, startStuckNamespace...)
	l.expect(l.try("kubectl get namespaces\n", "shell").stdout, "legacy")
	l.failsThenPasses()
}

// onTmpfs moves the home to a small file system of the test's own, and returns a function that changes its options.
func onTmpfs(l learner) (remount func(options string)) {
	home := filepath.Join(l.dir, "podschool")
	out, err := exec.Command("mount", "-t", "tmpfs", "-o", fmt.Sprint("size=400m,uid=", nobody), "tmpfs", home).CombinedOutput()
	if err != nil {
		l.t.Skipf("a tmpfs cannot be mounted, as without root: %s", out)
	}
	l.t.Cleanup(func() {
		l.run(0, "clean")
		l.expect(l.run(0, "progress", "export"), `"chapter": "dns"`)
		l.must(exec.Command("umount", home).Run())
	})
	l.run(0, "read", "dns")
	return func(options string) { l.must(exec.Command("mount", "-o", "remount,"+options, home).Run()) }
}

func TestFaultAFullDisk(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	remount := onTmpfs(l)
	remount("size=1m")
	l.expect(l.run(3, startStuckNamespace...), "free some space")
	remount("size=400m")
	l.run(0, startStuckNamespace...)

	// A change that the audit log has no room for must not escape the grader.
	filler := filepath.Join(l.dir, "podschool", "filler")
	err := os.WriteFile(filler, make([]byte, 400<<20), 0o600)
	if !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
	for range 20 { // The log's last block may have room for a few.
		l.try("", "kubectl", "get", "namespaces")
	}
	l.try(`{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"legacy"}}`, "kubectl", "replace", "--raw", "/api/v1/namespaces/legacy/finalize", "-f", "-")
	l.must(os.Remove(filler))
	got := l.try("", "check")
	if got.code == 0 {
		t.Errorf("a namespace was forced while the disk was full, and passes:\n%s", got.stdout)
	}
	l.run(0, "reset")
	l.failsThenPasses()
}

func TestFaultAReadOnlyHome(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	remount := onTmpfs(l)
	remount("ro")
	defer remount("rw")
	got := l.try("", startStuckNamespace...)
	l.expect(got.stderr, "PODSCHOOL_HOME")
	if got.code == 0 {
		t.Error("a lab has started")
	}
}

func TestFaultSleepAndWake(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	l.run(0, startStuckNamespace...)
	signalAll := func(signal syscall.Signal) {
		for _, pid := range l.processes() {
			l.must(syscall.Kill(pid, signal))
		}
	}
	signalAll(syscall.SIGSTOP)
	asleep := time.After(time.Minute) // The fault itself: it outlasts the 50 s for which a node may be silent.
	got := decode[report](l, 3, "check")
	if got.Verdict != "broken" {
		t.Errorf("asleep: %+v", got)
	}
	<-asleep
	signalAll(syscall.SIGCONT)
	l.failsThenPasses()
}

func TestFaultALearnerWhoDeletesTooMuch(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	l.run(0, startStuckNamespace...)
	for _, line := range []string{"delete namespace podschool --wait=false", "-n kube-system delete all --all --wait=false", "delete clusterrolebindings --all"} {
		l.try("", strings.Fields("kubectl "+line)...)
		got := l.try("", "check")
		if got.code == 0 || got.code == 3 && contains(got.stdout+got.stderr, "podschool reset") != nil {
			t.Errorf("after %s: %+v", line, got)
		}
	}
	l.run(0, "reset")
	l.failsThenPasses()
}

// TestVerdictsHoldBesideABusyCPU keeps every core busy, and so runs apart from the other faults.
func TestVerdictsHoldBesideABusyCPU(t *testing.T) {
	l := newLearner(t, "embedded")
	for range runtime.NumCPU() {
		spinner := exec.CommandContext(t.Context(), "sh", "-c", "while :; do :; done")
		l.must(spinner.Start())
		t.Cleanup(func() { _ = spinner.Wait() }) // It has been killed.
	}
	only := exactly(l.sampleCases())
	for round := range *rounds {
		t.Run(fmt.Sprint("round-", round+1), func(t *testing.T) {
			t.Parallel()
			newLearner(t, "embedded").run(0, "verify", "--only", only)
		})
	}
}

func TestFaultCycles(t *testing.T) {
	t.Parallel()
	l := newFaultLearner(t, "")
	temp := strings.TrimPrefix(l.env[len(l.env)-2], "TMPDIR=")
	for range *cycles {
		l.run(0, "playground", "--workers", "0", "--detach")
		l.run(0, "stop")
		l.expectNothingLeft(temp)
	}
}

// sampleCases names a right and a wrong answer of each chapter's first lab.
func (l learner) sampleCases() []string {
	var picked []string
	course := l.course()
	for _, chapter := range course.Chapters() {
		if len(chapter.Labs) == 0 {
			continue
		}
		lab, err := course.Lab(chapter.Labs[0])
		l.must(err)
		for _, kind := range []string{"/right-", "/wrong-"} {
			cases := lab.Cases()
			first := slices.IndexFunc(cases, func(c labs.Case) bool { return strings.Contains(c.String(), kind) })
			picked = append(picked, cases[first].String())
		}
	}
	return picked
}

func exactly(names []string) string { return "^(" + strings.Join(names, "|") + ")$" }
