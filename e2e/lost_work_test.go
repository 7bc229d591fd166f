package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (l learner) expectFile(path, want string) {
	l.t.Helper()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		l.t.Errorf("%s has %q, %v; want %q", path, got, err, want)
	}
}

// killComponent kills one process of the learner's embedded cluster, and waits for the rest to end.
func (l learner) killComponent(name string) {
	l.t.Helper()
	pids := l.processes()
	at := slices.IndexFunc(pids, func(pid int) bool {
		line, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/cmdline"))
		return strings.HasPrefix(string(line), "podschool:"+name)
	})
	l.must(syscall.Kill(pids[at], syscall.SIGKILL))
	l.eventually(func() error { return contains(l.status().State, "lost") })
}

func TestFilesAndCrashLogsOutliveEveryRemedy(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	earlier := l.write("podschool/lab-files/web.yaml", "from before each lab had a folder")
	l.own(l.state(""))
	l.run(0, "start", "selector-immutable")
	files := l.status().Files
	labFile := filepath.Join(files, "release-1.1.yaml")
	mine := filepath.Join(files, "store.yaml")
	original := l.read(labFile)
	l.must(os.WriteFile(labFile, []byte("edited"), 0o644))
	l.must(os.WriteFile(mine, []byte("my own"), 0o644))

	l.killComponent("kube-scheduler")
	output := l.run(0, "status")
	l.expect(output, "crashed: kube-scheduler ended (signal: killed)", "podschool reset")
	logs := regexp.MustCompile(`Its logs are in (.*);`).FindStringSubmatch(output)
	if logs == nil || strings.Contains(output, "reboot") {
		t.Fatalf("status said: %s", output)
	}
	l.expect(l.run(0, "reset"), labFile+".edited-1")
	l.expectFile(labFile, original)

	l.killComponent("supervisor")
	l.expect(l.run(3, "check"), "crashed: its supervisor")
	l.run(0, "playground", "--chapter", "basics", "--empty", "--workers", "0", "--detach")
	if l.status().Files == files {
		t.Error("two labs share a work folder")
	}
	l.run(0, "stop")
	if _, err := os.Stat(filepath.Join(logs[1], "kube-scheduler.log")); err != nil {
		t.Error(err)
	}
	l.run(0, "clean")
	l.expectFile(labFile+".edited-1", "edited")
	l.expectFile(mine, "my own")
	l.expectFile(earlier, "from before each lab had a folder")
}

func TestANodeStartsWithTheProgramGoneAndALongTMPDIR(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	temp := filepath.Dir(l.write(strings.Repeat("long", 30)+"/note", ""))
	l.env = append(l.env, "TMPDIR="+temp)
	moved := l
	moved.program = filepath.Join(l.dir, "downloaded")
	l.must(os.Link(l.program, moved.program))
	moved.run(0, "playground", "--workers", "1", "--detach")
	l.must(os.Remove(moved.program))
	l.run(0, "node", "stop", "worker-1")
	l.run(0, "node", "start", "worker-1")
	l.kubectl("run proof --image=podschool.test/web:1.0")
	l.kubectl("wait --for=condition=Ready pod/proof --timeout=3m")
}

func TestARunningLabKeepsItsVersionOfThePack(t *testing.T) {
	t.Parallel()
	const id = "acme.first-incident"
	l := newLearner(t, "embedded")
	l.run(0, "pack", "new", "acme")
	l.run(0, "pack", "add", "./acme")
	l.run(0, "start", id)
	objectives := func() int { return len(decode[report](l, 1, "check").Objectives) }
	before := objectives()

	lab := filepath.Join(l.dir, "acme/01-incidents/labs/first-incident")
	manifest, err := os.ReadFile(filepath.Join(lab, "lab.toml"))
	l.must(err)
	const addedObjective = `
[[objective]]
id = "added"
text = "An objective of the next version"
[[objective.state]]
resource = "namespaces"
name = "default"
count = 1
expected = "namespace default"
`
	l.must(os.WriteFile(filepath.Join(lab, "lab.toml"), append(manifest, addedObjective...), 0o644))
	l.must(os.WriteFile(filepath.Join(lab, "setup", "99-fails.sh"), []byte("kubectl get namespace nowhere\n"), 0o644))
	l.run(0, "pack", "update", "acme")
	l.run(0, "reset")
	after := objectives()
	if after != before || strings.Contains(l.run(0, "status"), "next version") {
		t.Errorf("the running lab had %d objectives, and now has %d", before, after)
	}
	// A new start takes the new version, whose failing step is no fault of the machine.
	l.expect(l.run(2, "start", id, "--yes"), "99-fails.sh", "a mistake in the lab")
}

func TestCtrlCEndsAnImportThatWaits(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	pipe := filepath.Join(l.dir, "pipe")
	l.must(syscall.Mkfifo(pipe, 0o644))
	command := l.command("progress", "import", pipe)
	l.must(command.Start())
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // That waits until podschool has opened it.
	l.must(err)
	defer writer.Close()
	l.must(command.Process.Signal(os.Interrupt))
	giveUp := time.AfterFunc(waitTimeout, func() { _ = command.Process.Kill() }) // It may have just ended.
	defer giveUp.Stop()
	_ = command.Wait() // The exit code says more.
	if code := command.ProcessState.ExitCode(); code != 130 {
		t.Errorf("it ended with %s", command.ProcessState)
	}
}
