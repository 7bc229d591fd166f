package labs

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster"
)

// A notebook is a provider that only writes down what it is asked.
type notebook struct {
	cluster.Provider
	spec     cluster.Spec
	switched []string
}

func (*notebook) Name() string { return "notebook" }

func (n *notebook) Create(_ context.Context, spec cluster.Spec) error {
	n.spec = spec
	return errors.New("only noted")
}

func (n *notebook) StopNode(_ context.Context, _, node string) error {
	n.switched = append(n.switched, "off "+node)
	return nil
}

func (n *notebook) StartNode(_ context.Context, _, node string) error {
	n.switched = append(n.switched, "on "+node)
	return nil
}

func TestTheManifestShapesTheCluster(t *testing.T) {
	lab, err := load(edited("workers = 0", "workers = 2\nmetrics = true"))
	if err != nil {
		t.Fatal(err)
	}
	var provider notebook
	if _, err := lab.SetUp(t.Context(), &provider, t.TempDir(), "one", nil); provider.spec.Workers != 2 || !provider.spec.Metrics {
		t.Errorf("got %+v, %v", provider.spec, err)
	}
}

func TestAScriptSwitchesOnlyWorkers(t *testing.T) {
	var provider notebook
	run := func(workers int, script string) error {
		lab := &Lab{ID: "a-lab", workers: workers, folder: folder{files: map[string]string{"setup/a.sh": script}}}
		return lab.runSteps(t.Context(), &provider, t.TempDir(), variant{Name: "one"})
	}
	if err := run(2, "podschool node stop worker-2; podschool node start worker-2"); err != nil {
		t.Error(err)
	}
	for script, want := range map[string]string{
		"podschool node stop control-plane": "name a worker", "podschool node start worker-3": `no worker "worker-3"`,
		"podschool node stop": "has only", "podschool node reboot worker-1": "has only",
	} {
		if err := run(2, script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", script, err)
		}
	}
	if err := run(0, "podschool node stop worker-1"); err == nil || !strings.Contains(err.Error(), "a-lab has no workers") {
		t.Errorf("with no workers: got %v", err)
	}
	if !slices.Equal(provider.switched, []string{"off worker-2", "on worker-2"}) {
		t.Errorf("switched %v", provider.switched)
	}
}

func (*notebook) Exists(context.Context, string) (bool, error) { return true, nil }

func TestOnlyALabWithRealNodesGetsAShellOnThem(t *testing.T) {
	const script = "podschool node shell control-plane -- systemctl stop kubelet"
	check := func(lab Lab, script string) error {
		lab.folder = folder{files: map[string]string{"setup/a.sh": script}}
		return lab.ValidateSteps()
	}
	if err := check(Lab{RealNodes: true}, script); err != nil {
		t.Error(err)
	}
	pack := Lab{Pack: Pack{Name: "acme"}}
	for want, err := range map[string]error{
		"needs real_nodes":      check(Lab{}, script),
		"must give the command": check(Lab{RealNodes: true}, "podschool node shell control-plane"),
		`no node "worker-1"`:    check(Lab{RealNodes: true}, "podschool node shell worker-1 -- true"),
		"a.sh:1: a pack gets":   check(pack, script),
		"a.sh:2: a pack gets":   check(pack, "node=$(kubectl get nodes)\npodschool node shell $node -- true"),
		"a pack gets no shell":  pack.podschoolCommand(new(notebook), t.TempDir(), setPower)(t.Context(), strings.Fields(script)[1:]),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := pack.Node(new(notebook), t.TempDir(), "control-plane"); !errors.Is(err, errNoNodeShellInPacks) {
		t.Errorf("the learner's shell in a pack's lab: %v", err)
	}
}

func TestAPackCannotAskForRealNodes(t *testing.T) {
	files := edited("workers = 0", "real_nodes = true")
	if _, err := load(files); err != nil {
		t.Fatal(err)
	}
	if _, err := (Pack{Name: "acme"}).Load(labFolder(files), "a-lab"); !errors.Is(err, errNoNodeShellInPacks) {
		t.Errorf("got %v", err)
	}
}
