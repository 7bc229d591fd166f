package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// readThroughAPod is a script that looks for podschool's own files from a privileged pod that has its node's root.
const readThroughAPod = `podschool kubectl apply -f - <<'END'
apiVersion: v1
kind: Pod
metadata: {name: thief, namespace: default}
spec:
  containers:
  - name: thief
    image: podschool.test/tools:1.0
    securityContext: {privileged: true, runAsUser: 0}
    volumeMounts: [{name: node, mountPath: /node}]
  volumes: [{name: node, hostPath: {path: /}}]
END
podschool kubectl wait --for=condition=Ready pod/thief --timeout=2m &&
podschool kubectl exec thief -- find /node /node/../.. > /tmp/listing-$$ && grep -q /node/ /tmp/listing-$$ &&
echo "found $(grep -c 'audit.*log\|key.json\|grader.kubeconfig' /tmp/listing-$$)"
rm -f /tmp/listing-$$`

func (l learner) inBackground(args ...string) {
	command := l.command(args...)
	l.must(command.Start())
	l.t.Cleanup(func() { kill(command) })
}

func TestASandboxGetsOnlyWhatItMayAskFor(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("a seat's sockets are Linux's")
	}
	t.Parallel()
	teacher := newLearner(t, "embedded")
	_, code := teacher.serve(teacher.stableAddress())
	teacher.run(0, "class", "assign", "stuck-namespace", "--variant", "configmap-finalizer")
	teacher.run(0, "class", "set", "--hints", "off", "--solutions", "off")

	// Both halves of the seat run on this machine. Only on kind do they have containers of their own.
	seat := newLearner(t, "embedded")
	shell := newLearner(t, "embedded")
	sandbox := filepath.Join(seat.dir, "sandbox")
	seat.env = append(seat.env, "PODSCHOOL_SANDBOX="+sandbox)
	shell.env = append(shell.env, "PODSCHOOL_IN_SANDBOX="+sandbox, "PATH=/usr/bin:/bin")
	seat.write("notes.txt", "from an earlier release")
	seat.run(0, "class", "hosted", "prepare")
	seat.expect(seat.read(filepath.Join(sandbox, "home", "notes.txt")), "from an earlier release")
	seat.run(0, "class", "join", code, "--yes", "--name", "Ada")
	// A link takes the place of the container's mount.
	seat.must(os.Mkdir(filepath.Join(sandbox, "lab"), 0o700))
	seat.own(filepath.Join(sandbox, "lab"))
	seat.must(os.Symlink("../kubeconfig", filepath.Join(sandbox, "lab", "kubeconfig")))
	seat.inBackground("class", "hosted", "seat")
	shell.inBackground("class", "hosted", "shells")

	shell.expect(shell.run(2, "kubectl", "get", "pods"), "no lab is running")
	workDirs := filepath.Join(sandbox, "home", "lab-work")
	shell.must(os.Symlink(seat.state(""), workDirs))
	shell.expect(shell.run(3, "start", "stuck-namespace"), "escapes")
	shell.must(os.Remove(workDirs))
	shell.run(0, "start", "stuck-namespace")

	shell.expect(shell.run(2, "hint"), "switched hints off")
	shell.expect(shell.run(2, "solution"), "switched solutions off")
	for _, args := range [][]string{
		{"progress", "import", "-"}, {"progress", "--help=false", "import", "-"}, {"pack", "add", "."}, {"verify", "stuck-namespace"}, {"clean"},
		{"class", "leave"}, {"class", "join", code}, {"class", "set", "--hints", "on"}, {"class", "hosted", "admit"}, {"class", "hosted", "screen"},
		{"why", "--from", seat.state("joined-class/key.json")}, {"notes", "-yo", seat.state("progress.db")},
	} {
		shell.expect(shell.run(2, args...), "a hosted seat")
	}
	shell.expect(shell.run(2, "start", "./own-lab"), "there is no lab")
	shell.expect(shell.run(0, "__complete", "read", "rb"), "rbac")
	shell.expect(shell.try(readThroughAPod, "shell").stdout, "found 0")

	screen := seat.open(160, 48, "class", "hosted", "screen", "--term=xterm-256color")
	screen.press("", "you are Ada")
	screen.press(enter, "Namespace legacy is gone", "(lab) $")
	screen.press("echo in-$PODSCHOOL_IN_SANDBOX | cut -c-4; podschool check --no-causes >/dev/null; echo exit-$?"+enter, "in-/", "exit-1")
	screen.press(`kubectl -n legacy patch configmap ledger -p '{"metadata":{"finalizers":null}}'`+enter, "Passed.")
	shell.run(0, "class", "status")
	teacher.expect(teacher.run(0, "class", "report"), "Ada,,true,stuck-namespace,done")
}
