package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAPackFromItsScaffoldToAPass(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "pack", "new", "acme")
	l.expect(l.run(0, "pack", "add", "acme"), "1 chapter, 1 lab")
	l.expect(l.run(0, "read", "acme.incidents"), "podschool start acme.first-incident")
	l.expect(l.run(0, "__complete", "start", ""), "acme.first-incident")
	l.expect(l.run(0, "start", "acme.first-incident"), "The shop does not answer")

	l.kubectl(`-n shop patch deployment web --type=json -p [{"op":"replace","path":"/spec/template/spec/containers/0/readinessProbe/tcpSocket/port","value":8080}]`)
	l.run(0, "check")
	l.expect(l.run(0, "list"), "The shop does not answer (5 min, passed)")
	l.run(0, "stop")
	l.run(0, "pack", "remove", "acme")
	l.expect(l.run(2, "start", "acme.first-incident"), "there is no lab")
}

func TestAPacksMistakesAreFoundBeforeAnyClusterStarts(t *testing.T) {
	t.Parallel()
	const lab = "acme/01-incidents/labs/first-incident"
	l := newLearner(t, "embedded")
	l.run(0, "pack", "new", "acme")
	l.run(0, "pack", "add", "acme")
	l.write(lab+"/setup/30-more.yaml", "apiVersion: v1\nkind: Namespace\nmetadata:\n\tname: more\n")
	l.write(lab+"/answers/right-wait.sh", "kubectl get pods\nsleep 2\n")
	refuses := func(args ...string) {
		t.Helper()
		l.expect(l.run(2, args...), "30-more.yaml:4: the YAML does not parse", `right-wait.sh:2: a lab's script may not run "sleep"`)
	}
	refuses("pack", "add", "acme")
	refuses("pack", "update", "acme")
	refuses("verify", "./acme")
	refuses("start", "./"+lab)

	// Outside a pack, a lab's folder gets the same checks.
	l.must(os.Rename(filepath.Join(l.dir, lab), filepath.Join(l.dir, "alone")))
	refuses("start", "./alone")
	refuses("verify", "./alone")
}
