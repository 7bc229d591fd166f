//go:build kind

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// containers lists the containers of this learner's clusters.
func (l learner) containers() string {
	list := []string{"docker", "ps", "--all", "--quiet"}
	for _, dir := range []string{"current-lab/kind", "prepared/kind-a", "prepared/kind-b"} {
		name := sha256.Sum256([]byte(l.state(dir)))
		list = append(list, fmt.Sprintf("--filter=name=podschool-%x", name[:5]))
	}
	return l.runProgram("", list...)
}

func TestKindStuckNamespace(t *testing.T) {
	l := newLearner(t, "kind")
	l.expect(l.run(0, "start", "stuck-namespace", "--variant", "configmap-finalizer", "--cluster", "auto"), "Using the kind cluster, because")
	fixStuckNamespace(l)
	l.kubectl("create namespace legacy")
	forceWithMintedToken(l)
	if l.containers() == "" {
		t.Fatal("found no container of a running cluster")
	}
	l.run(0, "stop")
	if left := l.containers(); left != "" {
		t.Errorf("stop left %s", left)
	}
}

func TestKindSelectorImmutable(t *testing.T) {
	l := newLearner(t, "kind")
	l.prepare("selector-immutable")
	l.expect(l.run(0, "start", "selector-immutable"), usedPrepared)
	l.kubectl("run tools --image " + tools)
	l.awaitReady("tools")
	nodesAreAsPlanned(l)
	servicesAndDNSWork(l)
	l.expect(l.failures(), "selector-lasts:failed:selector-pins-version")
	fix := `kubectl -n shop delete deployment web --cascade=orphan
		sed '/matchLabels/,/version/{/version/d;}' release-1.1.yaml | kubectl apply -f -`
	got := l.try(fix, "shell")
	if got.code != 0 {
		t.Fatal(got)
	}
	l.run(0, "check")
	networkPolicyIsEnforced(l)
	stopTheEngine(l)
}

const guardedServer = `
apiVersion: v1
kind: Pod
metadata: {name: %[1]s, labels: {app: guarded}}
spec:
  nodeName: %[2]s
  containers: [{name: web, image: "podschool.test/web:1.0"}]
`

const onlyFriends = `
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-friends}
spec:
  podSelector: {matchLabels: {app: guarded}}
  ingress: [{from: [{podSelector: {matchLabels: {role: friend}}}]}]
`

// networkPolicyIsEnforced tests a policy on the control plane, on a worker, and on a worker that has rebooted.
func networkPolicyIsEnforced(l learner) {
	for _, role := range []string{"friend", "stranger"} {
		l.kubectl(fmt.Sprintf(`run %s --labels role=%[1]s --image %s --overrides {"spec":{"nodeName":"control-plane"}}`, role, tools))
	}
	l.apply(onlyFriends)
	expectGuarded := func(pod, node string) {
		l.apply(guardedServer, pod, node)
		l.kubectl("wait pod/friend pod/stranger pod/" + pod + " --for condition=Ready --timeout 5m")
		url := l.kubectl("get pod "+pod+" -o jsonpath={.status.podIP}") + ":8080"
		reaches := func(client string) bool {
			return l.try("", "kubectl", "exec", client, "--", "wget", "-qO-", "-T", "2", url).code == 0
		}
		l.eventually(func() error {
			friend := reaches("friend")
			stranger := reaches("stranger")
			if !friend || stranger {
				return fmt.Errorf("%s is reached by the friend: %t, and by the stranger: %t", pod, friend, stranger)
			}
			return nil
		})
	}
	expectGuarded("on-control-plane", "control-plane")
	expectGuarded("on-worker", "worker-1")
	l.run(0, "node", "stop", "worker-1")
	l.expect(l.run(0, "status", "--json"), `"state": "running"`)
	l.run(0, "node", "start", "worker-1")
	expectGuarded("after-a-boot", "worker-1")
}

// stopTheEngine simulates a stopped container engine after a pass: the nodes stop, and the engine's socket does not answer.
func stopTheEngine(l learner) {
	cutOff := l
	cutOff.env = append(slices.Clone(l.env), "DOCKER_HOST=unix://"+filepath.Join(l.dir, "stopped.sock"))
	l.runProgram("", append([]string{"docker", "kill"}, strings.Fields(l.containers())...)...)
	l.expect(l.try("", "status", "--json").stdout, `"state": "lost"`)
	l.expect(l.run(3, "check"), "podschool resume", "podschool reset")
	l.expect(cutOff.run(3, "check"), "podschool ")
	l.expect(cutOff.run(3, "stop"), "put that right, then run `podschool stop`")
	l.run(0, "stop")
	if left := l.containers(); left != "" {
		l.t.Errorf("stop left %s", left)
	}
	l.expect(l.run(0, "list", "--json"), `"status": "passed"`)
}

func TestKindResumeKeepsTheWork(t *testing.T) {
	l := newLearner(t, "kind")
	resumeKeepsTheWork(l, func() {
		nodes := strings.Fields(l.containers())
		policies := l.runProgram("", append([]string{"docker", "inspect", "--format={{.HostConfig.RestartPolicy.Name}}"}, nodes...)...)
		l.expect(policies, "no no no")
		l.runProgram("", append([]string{"docker", "stop", "-t", "0"}, nodes...)...)
	})
}

func TestKindCtrlCLeavesNothing(t *testing.T) {
	l := newLearner(t, "kind")
	l.interrupt(l.startUntil("Starting control-plane"))
	if left := l.containers(); left != "" {
		t.Errorf("Ctrl-C left %s", left)
	}
}

// TestDiagnosisOnKind is too slow for `make test-kind`. docs/architecture.md says how to run it.
func TestDiagnosisOnKind(t *testing.T) { diagnoseEveryCause(newLearner(t, "kind")) }

// TestRootsOnKind is outside `make test-kind` for the same reason.
func TestRootsOnKind(t *testing.T) { diagnoseEveryRoot(newLearner(t, "kind")) }

// TestExamOnKind is outside `make test-kind`, for its time. Its exam has a task on a real node.
func TestExamOnKind(t *testing.T) {
	l := newLearner(t, "kind")
	examOutlivesAPowerCut(l, "cka", func() {
		l.runProgram("", append([]string{"docker", "stop", "-t", "0"}, strings.Fields(l.containers())...)...)
	})
}

// TestInterviewOnKind is outside `make test-kind`, for its time.
func TestInterviewOnKind(t *testing.T) {
	l := newLearner(t, "kind")
	path := os.Getenv("PATH") // It has the engine's command.
	l = l.withBash()
	l.env = append(l.env, "PATH="+path, "HOME="+l.dir)
	takeAnInterview(l)
}

func TestTeamAppOnKind(t *testing.T) {
	l := newLearner(t, "kind")
	l.addTeamApp()
	l.loseTheDatabase()
}
