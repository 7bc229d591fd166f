package diagnose

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster"
)

// A cannedNode prints, for a command, the text under a key that the command contains. Its clock stands at 5000.
type cannedNode struct {
	cluster.Provider
	outputs map[string]string
}

func (n cannedNode) NodeCommand(ctx context.Context, _, _ string, _ bool, args ...string) (*exec.Cmd, error) {
	for key, output := range n.outputs {
		if strings.Contains(strings.Join(args, " "), key) {
			return exec.CommandContext(ctx, "printf", "%s", output), nil
		}
	}
	return nil, fmt.Errorf("no output for %q", args)
}

// containersBut lists a running container for each component, but for those that have ended. Each was created at 1000.
func containersBut(ended ...string) string {
	var entries []string
	for _, component := range components {
		state := "RUNNING"
		for _, name := range ended {
			if name == component.name {
				state = "EXITED"
			}
		}
		const entry = `{"id": "a", "state": "CONTAINER_%s", "createdAt": "%d000000000", "metadata": {"name": %q}}`
		entries = append(entries, fmt.Sprintf(entry, state, 1000, component.name), fmt.Sprintf(entry, "EXITED", 900, component.name))
	}
	return `{"containers": [` + strings.Join(entries, ",") + "]}"
}

func TestWhatAMachineShows(t *testing.T) {
	const active = "ActiveState=active\nActiveEnterTimestamp=@1000"
	const stopped = "ActiveState=inactive\nSubState=dead\nResult=success"
	healthy := map[string]string{
		"date +": "5000", "find /etc": "", "show containerd": active, "show kubelet": active, "journalctl": "bad config",
		"crictl ps": containersBut(), "stat --format": "500 /etc/kubernetes/manifests/a.yaml", "crictl logs": "unknown flag", "pidof": "77",
	}
	for name, c := range map[string]struct {
		outputs          map[string]string
		evidence, change string
		outage           bool
	}{
		"healthy":           {},
		"a file is new":     {outputs: map[string]string{"find /etc": "/etc/a"}, change: "/etc/a on control-plane has just been changed"},
		"a service is new":  {outputs: map[string]string{"show kubelet": "ActiveState=active\nActiveEnterTimestamp=@4990"}, change: "kubelet on control-plane has just started"},
		"a stopped kubelet": {outputs: map[string]string{"show kubelet": stopped}, evidence: "the service kubelet on control-plane is inactive (dead)"},
		"a failing kubelet": {
			outputs:  map[string]string{"show kubelet": "ActiveState=activating\nSubState=auto-restart\nResult=exit-code"},
			evidence: "the service kubelet on control-plane is activating (auto-restart); its log ends with: bad config",
		},
		"the runtime takes the kubelet down": {
			outputs:  map[string]string{"show containerd": stopped, "show kubelet": stopped},
			evidence: "the service containerd on control-plane is inactive (dead)",
		},
		"etcd takes the rest down": {
			outputs:  map[string]string{"crictl ps": containersBut("etcd", "kube-apiserver", "kube-scheduler")},
			evidence: "the container etcd on control-plane does not run; its log ends with: unknown flag", outage: true,
		},
		"no manifest": {
			outputs:  map[string]string{"crictl ps": containersBut("kube-scheduler"), "stat --format": ""},
			evidence: "kube-scheduler does not run on control-plane, which has no manifest for it in /etc/kubernetes/manifests",
		},
		"the log is of an older manifest": {
			outputs:  map[string]string{"crictl ps": containersBut("kube-scheduler"), "stat --format": "2000 /etc/kubernetes/manifests/kube-scheduler.yaml"},
			evidence: "kube-scheduler does not run on control-plane, which has no container of it that is newer than /etc/kubernetes/manifests/kube-scheduler.yaml",
		},
	} {
		outputs := maps.Clone(healthy)
		maps.Copy(outputs, c.outputs)
		machines := InspectMachines(t.Context(), []cluster.Node{{Provider: cannedNode{outputs: outputs}, Name: "control-plane"}})
		var evidence []string
		for _, cause := range machines.Faults() {
			evidence = append(evidence, cause.Evidence)
		}
		if len(machines) != 1 || strings.Join(evidence, "|") != c.evidence || machines.Change() != c.change || (machines.Outage() != nil) != c.outage {
			t.Errorf("%s: got %+v", name, machines)
		}
	}
}

func TestANodeThatDoesNotAnswerHasNoFault(t *testing.T) {
	node := cluster.Node{Provider: cannedNode{outputs: map[string]string{"date +": "5000"}}, Name: "worker-1"}
	if machines := InspectMachines(t.Context(), []cluster.Node{node}); machines != nil {
		t.Errorf("got %+v", machines)
	}
}

func TestAManifestIsFoundUnderAnyName(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the script needs the stat of a Linux node")
	}
	dir := t.TempDir()
	renamed := filepath.Join(dir, "my scheduler.yml")
	if err := os.WriteFile(renamed, []byte("command:\n- kube-scheduler\n- --etcd\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for program, want := range map[string]string{"kube-scheduler": renamed, "etcd": ""} {
		output, err := exec.CommandContext(t.Context(), "sh", "-c", findManifest, dir, program).Output()
		if _, got, _ := strings.Cut(strings.TrimSpace(string(output)), " "); err != nil || got != want {
			t.Errorf("%s: got %q, %v", program, output, err)
		}
	}
}
