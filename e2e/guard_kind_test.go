//go:build kind

package e2e

import (
	"strings"
	"testing"
)

func TestKindNodeGuard(t *testing.T) {
	l := newLearner(t, "kind")
	nodeGuardHolds(l)

	// Only kind has pods that can reach a node.
	proxy := strings.Fields(l.kubectl("-n kube-system get pods -l k8s-app=kube-proxy -o name"))[0]
	for _, c := range []struct{ line, want string }{
		{"-n kube-system set image daemonset/kube-proxy kube-proxy=" + tools, "privileged container"},
		{"-n kube-system set image " + proxy + " kube-proxy=" + tools, "privileged container"},
		{`-n kube-system patch configmap kube-proxy -p {"data":{"a":"b"}}`, "may not change the configuration"},
		{`-n local-path-storage patch configmap local-path-config -p {"data":{"setup":"true"}}`, "may not change the configuration"},
		{"-n local-path-storage set env deployment/local-path-provisioner A=b", "in namespace local-path-storage"},
		{"-n local-path-storage run a --image=" + tools, "in namespace local-path-storage"},
	} {
		got := l.try("", strings.Fields("kubectl "+c.line+" --dry-run=server")...)
		l.expect(c.line+": "+got.stderr, "podschool-node-guard", c.want)
	}
	l.expect(l.try("", "kubectl", "-n", "local-path-storage", "create", "token", "local-path-provisioner-service-account").stderr, "may not get a token")

	// They still come back, and so does a node.
	l.kubectl("-n kube-system delete " + proxy)
	l.kubectl("-n local-path-storage delete pods --all --grace-period=1")
	l.run(0, "node", "stop", "worker-1")
	l.run(0, "node", "start", "worker-1")
	l.kubectl("-n kube-system rollout status daemonset/kube-proxy --timeout=3m")
	l.kubectl("-n local-path-storage rollout status deployment/local-path-provisioner --timeout=3m")
	l.kubectl("run last --image=" + tools)
	l.awaitOutput("exec last -- echo it-runs", "it-runs")
}
