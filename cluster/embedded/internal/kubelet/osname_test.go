package kubelet

import (
	"context"
	"runtime"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	nodeutil "k8s.io/component-helpers/node/util"
	"k8s.io/kubernetes/pkg/kubelet/lifecycle"
	"k8s.io/kubernetes/pkg/kubelet/sysctl"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"sigs.k8s.io/yaml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// setOS does what the kubelet does to its Node.
func setOS(node *corev1.Node, name string) {
	node.Labels = map[string]string{"kubernetes.io/os": name, "beta.kubernetes.io/os": name, "team": "darwin"}
	node.Status.NodeInfo.OperatingSystem = name
}

func expectOS(t *testing.T, how string, node *corev1.Node, want string) {
	t.Helper()
	got := []string{node.Labels["kubernetes.io/os"], node.Labels["beta.kubernetes.io/os"], node.Status.NodeInfo.OperatingSystem, node.Labels["team"]}
	if !slices.Equal(got, []string{want, want, want, "darwin"}) {
		t.Errorf("%s: got %q, want %s", how, got, want)
	}
}

func TestANodeOnMacOSSaysLinux(t *testing.T) {
	ctx := t.Context()
	registered := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "registered"}}
	server := fake.NewSimpleClientset(registered)
	core := osSwapClient{server, osSwap{node: "linux", host: "darwin"}}.CoreV1()
	events := must(core.Nodes().Watch(ctx, metav1.ListOptions{}))
	defer events.Stop()

	updated := registered.DeepCopy()
	setOS(updated, "darwin")
	patched, _, err := nodeutil.PatchNodeStatus(core, "registered", registered, updated)
	if err != nil {
		t.Fatal(err)
	}
	expectOS(t, "patch", patched, "darwin")
	expectOS(t, "get", must(core.Nodes().Get(ctx, "registered", metav1.GetOptions{})), "darwin")
	expectOS(t, "list", &must(core.Nodes().List(ctx, metav1.ListOptions{})).Items[0], "darwin")
	for event := range events.ResultChan() {
		if event.Type == "MODIFIED" {
			expectOS(t, "watch", event.Object.(*corev1.Node), "darwin")
			break
		}
	}

	updated.Name = "created"
	expectOS(t, "create", must(core.Nodes().Create(ctx, updated, metav1.CreateOptions{})), "darwin")
	for _, name := range []string{"registered", "created"} {
		expectOS(t, "stored as "+name, must(server.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})), "linux")
	}
}

// TestPodsAreAdmittedByTheNodesOS runs upstream's admission for a node whose system is not this host's.
func TestPodsAreAdmittedByTheNodesOS(t *testing.T) {
	system := osSwap{node: "plan9", host: runtime.GOOS}
	getNode := func(context.Context, bool) (*corev1.Node, error) {
		node := &corev1.Node{}
		err := yaml.Unmarshal([]byte(`{metadata: {labels: {kubernetes.io/os: plan9}}, status: {allocatable: {pods: 1}}}`), node)
		system.swapNode(node)
		return node, err
	}
	noPlugins := func(*framework.NodeInfo, *lifecycle.PodAdmitAttributes) error { return nil }
	admission := lifecycle.NewPredicateAdmitHandler(getNode, lifecycle.NewAdmissionFailureHandlerStub(), noPlugins)
	affinity := func(operator string) string {
		return `{spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
			{matchExpressions: [{key: kubernetes.io/os, operator: ` + operator + `, values: [windows, plan9]}]}]}}}}}`
	}
	for manifest, want := range map[string]bool{
		`{spec: {nodeSelector: {kubernetes.io/os: plan9}}}`:                true,
		`{spec: {os: {name: plan9}}}`:                                      true,
		`{metadata: {labels: {kubernetes.io/os: plan9}}}`:                  true,
		`{spec: {nodeSelector: {kubernetes.io/os: ` + runtime.GOOS + `}}}`: false,
		`{spec: {os: {name: windows}}}`:                                    false,
		affinity("In"):                                                     true,
		affinity("NotIn"):                                                  false,
	} {
		pod := &corev1.Pod{}
		if err := yaml.Unmarshal([]byte(manifest), pod); err != nil {
			t.Fatal(err)
		}
		system.swapPod(pod)
		if got := admission.Admit(t.Context(), &lifecycle.PodAdmitAttributes{Pod: pod}); got.Admit != want {
			t.Errorf("%s: got %+v", manifest, got)
		}
	}
}

func TestEverySafeSysctlIsAllowed(t *testing.T) {
	for _, name := range sysctl.SafeSysctlAllowlist(t.Context()) {
		if !slices.Contains(safeSysctls, name) {
			t.Errorf("%s is missing", name)
		}
	}
}
