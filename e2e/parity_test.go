package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

const (
	parallelScenarios = 8
	// scenarioTimeout ends a command that hangs. The prelude's waits give up sooner, and say for what.
	scenarioTimeout = 2 * waitTimeout
)

// TestParity compares the embedded cluster's output with what was recorded on kind.
func TestParity(t *testing.T) {
	t.Parallel()
	runScenarios(newLearner(t, "embedded"), matchRecording)
}

// knownDifferences turns kind's answer into the embedded cluster's. docs/parity.md gives the reason for each.
var knownDifferences = strings.NewReplacer(
	"failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: ", "",
	`failed to exec in container: failed to start exec "<id>": OCI runtime exec failed: exec failed: `, "",
	"# without the token, and without the CA\n403\n", "# without the token, and without the CA\n401\n",
)

func matchRecording(l learner, s scenario, output string) {
	recorded, err := os.ReadFile(s.recording())
	if err != nil {
		l.t.Fatalf("%v; `make record-parity SCENARIOS=%s` records it", err, s.name)
	}
	if want := knownDifferences.Replace(string(recorded)); output != want {
		diff := exec.Command("diff", "-u", l.write(s.name+"/wanted", want), "-")
		diff.Stdin = strings.NewReader(output)
		difference, _ := diff.CombinedOutput() // It exits with 1 for a difference.
		l.t.Errorf("the recording (-) and this cluster (+) differ:\n%s", difference)
	}
}

// A scenario is a script, whose output must be the same on every cluster.
type scenario struct{ name, script string }

func (s scenario) recording() string { return filepath.Join("testdata", "parity", s.name+".out") }

// disturbsOthers is true of a scenario that takes away what the others need, such as a node.
func (s scenario) disturbsOthers() bool { return strings.Contains(s.script, "\n# Runs alone") }

func (l learner) scenarios() []scenario {
	var all []scenario
	prelude := l.read("testdata/parity-prelude.sh")
	files, err := filepath.Glob("testdata/parity/*.sh")
	l.must(err)
	for _, file := range files {
		script := l.read(file)
		all = append(all, scenario{strings.TrimSuffix(filepath.Base(file), ".sh"), prelude + script})
	}
	return all
}

// runScenarios runs each as a subtest on one cluster, and passes its masked output to check.
func runScenarios(l learner, check func(l learner, s scenario, output string)) {
	l.run(0, "start", l.copyEmptyLab("parity-lab"))
	// The API server builds this on first use. Amid the scenarios that can outlast the 32 s that kubectl allows it.
	l.kubectl("get --raw /openapi/v2")
	subtest := func(s scenario) {
		l.subtest(s.name, func(l learner) { check(l, s, mask(l.runScenario(s))) })
	}
	// Scenarios mostly wait, so more of them run at once than t.Parallel would allow.
	var workers sync.WaitGroup
	queue := make(chan scenario)
	for range parallelScenarios {
		workers.Go(func() {
			for s := range queue {
				subtest(s)
			}
		})
	}
	var alone []scenario
	for _, s := range l.scenarios() {
		if s.disturbsOthers() {
			alone = append(alone, s)
		} else {
			queue <- s
		}
	}
	close(queue)
	workers.Wait()
	for _, s := range alone {
		subtest(s)
	}
}

// runScenario runs a scenario in the lab's shell and in a folder of its own, and returns all that it printed.
func (l learner) runScenario(s scenario) string {
	dir := filepath.Dir(l.write(s.name+"/script.sh", s.script))
	// A pipe would stay open for as long as anything that the script left in the background.
	output, err := os.Create(filepath.Join(dir, "output"))
	l.must(err)
	defer output.Close()
	keyboard, terminal, err := pty.Open()
	l.must(err)
	defer keyboard.Close()
	defer terminal.Close()

	shell := l.command("shell")
	shell.Env = append(shell.Environ(), "PATH="+os.Getenv("PATH"), "LC_ALL=C", "NS="+s.name, "SCENARIO_DIR="+dir)
	shell.Stdin = strings.NewReader(`cd "$SCENARIO_DIR" && exec sh script.sh </dev/null`)
	shell.Stdout = output
	shell.Stderr = output
	shell.ExtraFiles = []*os.File{terminal, keyboard}
	l.must(shell.Start())
	killGroup := func() { _ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) } // It fails if nothing is left.
	timeout := time.AfterFunc(scenarioTimeout, killGroup)
	defer timeout.Stop()
	failure := shell.Wait()
	killGroup()

	printed, err := os.ReadFile(output.Name())
	l.must(err)
	if failure != nil {
		l.t.Fatalf("the script failed (%v):\n%s", failure, printed)
	}
	return string(printed)
}
