package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const (
	noFinalizers = `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"legacy"},"spec":{"finalizers":[]}}`
	finalizePath = "/api/v1/namespaces/legacy/finalize"
	freeLedger   = `k -n legacy patch configmap ledger --type merge -p '{"metadata":{"finalizers":null}}'`
)

func TestWalkThrough(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "auto") // with no PATH, and so no container engine
	own := l.write(".kube/config", "this is not even YAML: [")
	l.expect(l.run(0, "read", "namespaces"), "In an interview")
	l.expect(l.run(0, "start", "stuck-namespace", "--variant", "configmap-finalizer"), "Using the embedded cluster, because", "Objectives")
	l.expect(l.run(2, "start", "selector-immutable"), "stuck-namespace is running", "--yes")
	l.expect(l.run(1, "kubectl", "--kubeconfig", own, "get", "pods"), "only the lab's cluster")

	l.expect(l.run(0, "hint"), "Namespace legacy is gone", "Where to look (1 of 3)")
	l.forceFinalize()
	l.expect(l.failures(), "nothing-stranded:failed:object-stranded", "not-forced:failed:rule-broken")
	l.run(0, "reset")
	l.expect(l.run(0, "hint"), "Where to look (1 of 3)", "What to notice (2 of 3)")
	fixStuckNamespace(l)

	dir := filepath.Dir(l.status().Kubeconfig)
	l.run(0, "stop")
	if _, err := os.Stat(dir); err == nil || len(l.processes()) > 0 {
		t.Errorf("stop left %s, or the processes %v", dir, l.processes())
	}
	if entries, _ := os.ReadDir(filepath.Dir(own)); len(entries) != 1 {
		t.Errorf("~/.kube was written to: %v", entries)
	}
}

func (l learner) forceFinalize(flags ...string) {
	l.t.Helper()
	got := l.try(noFinalizers, append([]string{"kubectl", "replace", "--raw", finalizePath, "-f", "-"}, flags...)...)
	if got.code != 0 {
		l.t.Fatal(got.stderr)
	}
}

// fixStuckNamespace goes from the variant configmap-finalizer, untouched, to a recorded pass.
func fixStuckNamespace(l learner) {
	l.expect(l.kubectl("version"), "Client Version: v1.37.2", "Server Version: v1.37.")
	l.expect(l.kubectl("auth whoami"), "learner")
	l.kubectl(`patch namespace legacy --type merge -p {"spec":{"finalizers":[]}}`)
	l.expect(l.run(1, "check"), "Expected no namespace called legacy", "Observed Namespace legacy is Terminating",
		"ConfigMap legacy/ledger", "example.com/archive", "kubectl -n legacy get configmaps ledger -o yaml")

	fixed := l.try(freeLedger, "shell")
	if fixed.code != 0 {
		l.t.Fatal(fixed)
	}
	got := decode[report](l, 0, "check")
	if got.Lab != "stuck-namespace" || got.Verdict != "passed" || got.Score != 100 {
		l.t.Errorf("straight after the fix: %+v", got)
	}
	type lab struct {
		ID, Title, Status string
		Variants          []string
	}
	var all []lab
	for _, chapter := range decode[struct{ Chapters []struct{ Labs []lab } }](l, 0, "list").Chapters {
		all = append(all, chapter.Labs...)
	}
	if !slices.ContainsFunc(all, func(lab lab) bool {
		return lab.ID == "stuck-namespace" && lab.Status == "passed" && slices.Contains(lab.Variants, "pod-finalizer")
	}) {
		l.t.Errorf("list: %+v", all)
	}
}

func TestForcingUnderAControllersOwnToken(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "start", "stuck-namespace", "--variant", "configmap-finalizer")
	forceWithMintedToken(l)
}

func forceWithMintedToken(l learner) {
	token := l.kubectl("-n kube-system create token namespace-controller")
	l.kubectl("config set-credentials controller --token " + token)
	l.forceFinalize("--user", "controller")
	l.expect(l.run(1, "check"), "namespaces/finalize legacy, by system:serviceaccount:kube-system:namespace-controller")
}
