//go:build kind

package kind

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

func TestKindServesDNSAndMetricsFromTheControlPlane(t *testing.T) {
	p := New(Options{NodeImage: os.Getenv("PODSCHOOL_NODE_IMAGE"), CacheDir: t.TempDir()})
	began := time.Now()
	progress := func(step string) { t.Log(time.Since(began).Round(time.Second), step) }
	spec := cluster.Spec{Dir: t.TempDir(), Workers: 1, Metrics: true, Progress: progress}
	t.Cleanup(func() {
		if err := p.Delete(context.Background(), spec.Dir); err != nil {
			t.Error(err)
		}
	})
	if err := p.Prepare(t.Context(), progress); err != nil {
		t.Fatal(err)
	}
	if err := p.Create(t.Context(), spec); err != nil {
		t.Fatal(err)
	}
	progress("Created")
	ctx, cancel := await.Within(t.Context(), time.Minute)
	defer cancel()
	engine, err := engineOf(spec.Dir)
	if err != nil {
		t.Fatal(err)
	}
	expect := func(command, want string) {
		t.Helper()
		var out []byte
		if err := await.Success(ctx, func() (err error) {
			out, err = engine.run(ctx, "exec", controlPlaneContainer(spec.Dir), "bash", "-c", command+" | grep -F -- "+want)
			return err
		}); err != nil {
			t.Errorf("%s: no %s: %v", command, want, err)
		}
		t.Log(strings.TrimSpace(string(out)))
	}
	const kubectl = "kubectl --kubeconfig=/etc/kubernetes/admin.conf "
	for _, addon := range []string{"coredns", "local-path-provisioner", "metrics-server"} {
		expect(kubectl+"get pods -A --field-selector=status.phase=Running,spec.nodeName="+blueprint.ControlPlane, addon)
	}
	expect(kubectl+"top nodes", "worker-1")
	// The node has no dig, so it borrows the cluster's DNS for getent.
	const lookUp = "unshare -m sh -c 'echo nameserver 10.96.0.10 >/tmp/dns; mount --bind /tmp/dns /etc/resolv.conf; getent ahostsv4 $0' "
	for host, address := range map[string]string{
		"payments.example":                     blueprint.OutsideHosts["payments.example"],
		"kubernetes.default.svc.cluster.local": "10.96.0.1",
	} {
		expect(lookUp+host, address)
		expect(kubectl+"-n kube-system logs -l k8s-app=kube-dns", host)
	}
	expectAPIServerThroughATunnel(t, spec.Dir)
}

// expectAPIServerThroughATunnel reaches the cluster as from a machine that is not the engine's.
func expectAPIServerThroughATunnel(t *testing.T, dir string) {
	free := listenOnLoopback(t)
	address := free.Addr().String()
	free.Close()
	if err := reachAPIServer(t.Context(), dir, address); err != nil {
		t.Fatal(err)
	}
	_, config, err := blueprint.Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		t.Fatal(err)
	}
	config.Host = "https://" + address
	_, err = kubernetes.NewForConfigOrDie(config).CoreV1().Nodes().Get(t.Context(), "worker-1", metav1.GetOptions{})
	if err != nil {
		t.Error(err)
	}
}
