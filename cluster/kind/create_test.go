package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	kindexec "sigs.k8s.io/kind/pkg/exec"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/nodeguard"
	"github.com/podschool/podschool/internal/plain"
)

func TestAFailureEndsWithItsReasonAndNotAStackTrace(t *testing.T) {
	output := "error: the reason\n" + strings.Repeat("main.main\n\t/src/kubeadm.go:25\n", 20) + "runtime.goexit\n\t/src/asm_amd64.s:1771\n"
	if got := withReason(&kindexec.RunError{Command: []string{"kubeadm"}, Output: []byte(output), Inner: errors.New("exit status 1")}); !strings.HasSuffix(got.Error(), "the reason") {
		t.Errorf("got %v", got)
	}
}

// upToKubeadm is an engine on which kind gets as far as kubeadm, which fails. What is
// written to a node lands in a folder of the node's name, which is copied when kubeadm runs.
const upToKubeadm = `
for last; do :; done
case "$*" in
image*) echo amd64;;
"run --name"*) echo "$*" >>runs; mkdir -p "nodes/$3";;
logs*) echo 'Reached target Multi-User System';;
ps*) mkdir -p nodes; ls nodes;;
rm*) rm -r nodes;;
inspect*kind.role*) case $last in *plane) echo control-plane;; *) echo worker;; esac;;
inspect*IPAddress*) echo 172.18.0.2,;;
exec*/kind/version) echo v1.37.0;;
"exec -i"*) sh -c "$6" "nodes/$3$7";;
exec*"kubeadm init"*) cp -R nodes at-kubeadm; printf 'W0101 a warning\nerror: the kubelet is not healthy\nTo see the stack trace, ask\n'; exit 1;;
exec*/dev/stdin*) cat >>kubeadm.conf;;
esac`

// createOnFake returns the folder with the engine's records, and Create's error.
func createOnFake(t *testing.T, spec cluster.Spec, script string) (records string, err error) {
	t.Helper()
	records = t.TempDir()
	p := fakeEngine(t, docker, fmt.Sprintf("PATH='%s'; cd '%s'\n%s%s%s", realPath, records, dockerInVM, script, upToKubeadm))
	p.CacheDir = cacheWithApp(t)
	spec.Progress = quiet
	failure := p.Create(t.Context(), spec)
	if failure == nil {
		t.Fatal("a fake engine made a cluster")
	}
	if err := p.Delete(t.Context(), spec.Dir); err != nil {
		t.Error(err)
	}
	if left, _ := os.ReadDir(filepath.Join(records, "nodes")); len(left) > 0 {
		t.Errorf("Delete left %v", left)
	}
	return records, failure
}

func expectFileWith(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); !strings.Contains(string(got), want) {
		t.Errorf("%s: got %q, %v, want %q", path, got, err, want)
	}
}

func TestNodesGetTheirFilesThroughTheEngineBeforeKubeadmRuns(t *testing.T) {
	dir := t.TempDir()
	records, _ := createOnFake(t, cluster.Spec{Dir: dir, Workers: 2}, "")
	nodes := filepath.Join(records, "at-kubeadm", clusterName(dir))
	expectFileWith(t, nodes+"-control-plane"+auditPolicy, string(blueprint.AuditPolicy))
	expectFileWith(t, nodes+"-control-plane"+schedulerConfig, "packing-scheduler")
	for container, node := range map[string]string{"-control-plane": "control-plane", "-worker": "worker-1", "-worker2": "worker-2"} {
		expectFileWith(t, nodes+container+hostnameDropInPath, "hostname "+node+"\n")
	}
	if runs, err := os.ReadFile(filepath.Join(records, "runs")); err != nil || strings.Contains(string(runs), dir) {
		t.Errorf("a node mounts a file of this machine: %s, %v", runs, err)
	}
}

func TestOnlyAGuardedClusterGetsTheNodeGuardsAuthorizer(t *testing.T) {
	for _, guarded := range []bool{false, true} {
		dir := t.TempDir()
		records, _ := createOnFake(t, cluster.Spec{Dir: dir, Guarded: guarded}, "")
		const path = configDir + "/" + nodeguard.AuthorizationConfig
		_, missing := os.Stat(filepath.Join(records, "at-kubeadm", controlPlaneContainer(dir), path))
		config, err := os.ReadFile(filepath.Join(records, "kubeadm.conf"))
		if err != nil || (missing == nil) != guarded || strings.Contains(string(config), path) != guarded || !strings.Contains(string(config), auditPolicy) {
			t.Errorf("guarded=%t: the file: %v; kubeadm's config: %s, %v", guarded, missing, config, err)
		}
	}
}

func TestTheFirstLineOfAFailedCreateSaysWhy(t *testing.T) {
	for want, script := range map[string]string{
		"the kubelet is not healthy":      "",
		"a node's container did not boot": `[ $1 = logs ] && exit`,
		"port is already allocated":       `[ $1 = run ] && printf 'docker: Error response from daemon: port is already allocated\n\nRun docker run --help\n' >&2 && exit 125`,
		"Read-only file system":           `[ "$1 $2" = "exec -i" ] && printf 'WARNING: old config\nmkdir: Read-only file system\n' >&2 && exit 1`,
	} {
		t.Run(want, func(t *testing.T) {
			_, err := createOnFake(t, cluster.Spec{Dir: t.TempDir()}, script)
			if !strings.Contains(plain.FirstLine(err), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAContainerThatIsCreatedAfterAnotherFailedIsRemovedToo(t *testing.T) {
	// The control plane fails to start, and the worker appears only at the third look at the nodes since then.
	const script = `case "$*" in
		"run --name "*-control-plane\ --hostname*) mkdir -p "nodes/$3"; : >looks; exit 125;;
		"run --name "*) mkfifo late; read -r _ <late; echo >came; mkdir -p "nodes/$3"; exit;;
		ps*) [ -e looks ] && [ -p late ] && echo >>looks && [ "$(wc -l <looks)" -eq 3 ] && echo >late;;
		esac`
	records, _ := createOnFake(t, cluster.Spec{Dir: t.TempDir(), Workers: 1}, script)
	expectFileWith(t, filepath.Join(records, "came"), "\n")
}

func TestAnImageThatCannotBeHadEndsCreateBeforeAnyNodeIsMade(t *testing.T) {
	const offline = `case "$*" in image*metrics-server*|pull*) echo 'no such host' >&2; exit 1;; esac`
	records, err := createOnFake(t, cluster.Spec{Dir: t.TempDir(), Metrics: true}, offline)
	expectOneLine(t, err, "no such host")
	if _, err := os.Stat(filepath.Join(records, "runs")); err == nil {
		t.Error("a node was made")
	}
}

func TestABringUpGivesUpOnAHungEngineButNotOnABusyOne(t *testing.T) {
	for answersEvery, hung := range map[int]bool{1: false, maxMissedResponses: false, 1000: true} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			asked := 0
			err := watchEngine(ctx, func(context.Context) error {
				asked++
				if asked%answersEvery == 0 {
					return nil
				}
				return errNoResponse
			})
			if (err != nil) != hung {
				t.Errorf("with an answer to one question in %d: %v", answersEvery, err)
			}
		})
	}
}
