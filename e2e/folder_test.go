package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// copyEmptyLab gives the learner a lab that has two workers, metrics and no set-up, and returns its folder.
func (l learner) copyEmptyLab(name string) string {
	dir := filepath.Join(l.dir, name)
	l.must(os.CopyFS(dir, os.DirFS("testdata/parity-lab")))
	return dir
}

func TestALabFromAFolder(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.expect(l.run(2, "node", "stop", "worker-1"), "no lab is running")
	l.expect(l.run(2, "start", "./nowhere"), "has no lab.toml")

	dir := l.copyEmptyLab("stuck-namespace") // The course has a lab of the same name.
	l.expect(l.run(0, "start", "./stuck-namespace"), "An empty cluster")
	l.expect(l.status().Lab, dir)
	l.expect(l.run(0, "status"), "An empty cluster")
	l.expect(l.run(0, "hint"), "Namespaces can be created")
	l.kubectl("create namespace done")
	l.run(0, "check")
	list := l.run(0, "list")
	if strings.Contains(list, ", passed)") || strings.Contains(list, ", started)") {
		t.Errorf("it counts for the course:\n%s", list)
	}
	l.run(0, "reset")
	l.expect(l.failures(), "done:failed")

	l.expect(l.run(0, "node", "--help"), "Examples:", "podschool node stop worker-1")
	l.expect(l.run(0, "__complete", "node", "stop", ""), "worker-1 worker-2")
	for line, want := range map[string]string{
		"node":                    "node stop NODE",
		"node reboot":             "unknown command",
		"node stop":               "name one worker",
		"node stop control-plane": "name a worker",
		"node start worker-3":     `no worker "worker-3"`,
	} {
		l.expect(l.run(2, strings.Fields(line)...), want)
	}

	l.must(os.RemoveAll(dir))
	for _, command := range []string{"check", "hint", "reset", "status"} {
		l.expect(l.run(2, command), "is gone", "podschool stop")
	}
}
