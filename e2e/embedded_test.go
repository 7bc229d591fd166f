package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	tools = "podschool.test/tools:1.0"
	web   = "podschool.test/web:1.0"
)

// TestEmbeddedCluster holds a case for each seam with upstream's code, and each way out to the host.
func TestEmbeddedCluster(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "start", "selector-immutable")
	l.kubectl("run tools --image " + tools)
	l.kubectl("wait pod/tools --for condition=Ready --timeout 5m")
	for name, test := range map[string]func(learner){
		"nodes":                           nodesAreAsPlanned,
		"network":                         servicesAndDNSWork,
		"events":                          theKubeletReportsProbesAndPulls,
		"volumes":                         volumesNeedNoRoot,
		"hostPath volume is kept":         aHostFolderIsNotDeleted,
		"host files are out of reach":     hostFilesAreOutOfReach,
		"host network is out of reach":    theHostNetworkIsOutOfReach,
		"host programs are out of reach":  hostProgramsAreOutOfReach,
		"every port wants credentials":    everyPortWantsCredentials,
		"a probe that cannot run, broken": aBlockedProbeIsBroken,
	} {
		t.Run(name, func(t *testing.T) { test(l.in(t)) })
	}
}

// These two run on kind too.

func nodesAreAsPlanned(l learner) {
	l.expect(l.kubectl("get nodes -L topology.kubernetes.io/zone"), "control-plane Ready control-plane", "worker-1 Ready <none>", "v1.37.2 zone-a")
	l.expect(l.kubectl("get node control-plane -o jsonpath={.spec.taints}"), "node-role.kubernetes.io/control-plane", "NoSchedule")
}

func servicesAndDNSWork(l learner) {
	l.expect(l.kubectl("exec tools -- wget -qO- web.shop"), "web 1.0 on web-")
	l.expect(l.kubectl("-n shop logs deployment/web"), "listening on :8080")
	l.expect(l.run(1, "kubectl", "exec", "tools", "--", "wget", "-qO-", "nothing.shop"), "nothing.shop")
}

func theKubeletReportsProbesAndPulls(l learner) {
	l.expect(l.kubectl("get node worker-1 -o jsonpath={.status.allocatable}"), `"cpu":"1400m"`, `"memory":"1500Mi"`)
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: unready}, spec: {containers: [
		{name: a, image: %s, readinessProbe: {httpGet: {path: /missing, port: 8080}, periodSeconds: 1}}, {name: b, image: "typo:1"}]}}`, web)
	l.awaitOutput("events --for pod/unready", "Readiness probe failed: HTTP probe failed with statuscode: 404", "holds only "+web)
}

func volumesNeedNoRoot(l learner) {
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: volumes}, spec: {
		securityContext: {runAsUser: 1234, fsGroup: 1234},
		volumes: [{name: a, emptyDir: {}}, {name: b, configMap: {name: kube-root-ca.crt}}],
		containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /a, subPath: x/y}, {name: b, mountPath: /b}]}]}}`, tools)
	l.kubectl("wait pod/volumes --for condition=Ready --timeout 5m")
	if log := l.clusterFile("logs", "kubelet@worker-1.log"); strings.Contains(log, "/var/log/containers") {
		l.t.Error("the kubelet tried to use the host's /var/log/containers")
	}
}

func (l learner) clusterPath(parts ...string) string {
	return filepath.Join(l.dir, "podschool", "current-lab", "embedded", filepath.Join(parts...))
}

func (l learner) clusterFile(parts ...string) string {
	text, err := os.ReadFile(l.clusterPath(parts...))
	l.must(err)
	return string(text)
}

func aHostFolderIsNotDeleted(l learner) {
	volume := fmt.Sprintf(`{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "host"}, "spec": {"capacity": {"storage": "1Gi"},
		"accessModes": ["ReadWriteOnce"], "hostPath": {"path": %q}, "persistentVolumeReclaimPolicy": "Delete"}}`, filepath.Dir(l.write("precious/file", "")))
	const refusal = "would delete a folder of your own machine"
	l.expect(l.try(volume, "kubectl", "create", "-f", "-").stderr, refusal)
	l.apply("%s", strings.Replace(volume, "Delete", "Retain", 1))
	l.expect(l.run(1, "kubectl", "patch", "pv", "host", "-p", `{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}`), refusal)
}

func hostFilesAreOutOfReach(l learner) {
	const secret = "a secret of the host"
	file, absent := l.write("secret", secret), filepath.Join(l.dir, "made-by-a-pod")
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: reader}, spec: {restartPolicy: Never, hostNetwork: true,
		volumes: [{name: a, hostPath: {path: %q}}, {name: b, hostPath: {path: %q, type: DirectoryOrCreate}}],
		containers: [
			{name: a, image: %[3]s, command: [hostname], terminationMessagePath: /a, volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]},
			{name: b, image: %[3]s, command: [hostname], terminationMessagePath: /etc/hosts}]}}`, file, absent, tools)
	l.kubectl("wait pod/reader --for jsonpath={.status.phase}=Succeeded --timeout 5m")
	if messages := l.kubectl("get pod reader -o jsonpath={..terminated.message}"); strings.Contains(messages, secret) || strings.Contains(messages, "localhost") {
		l.t.Errorf("a file of the host is in the pod's status: %s", messages)
	}
	if _, err := os.Stat(absent); err == nil {
		l.t.Error("a pod made a folder on the host")
	}
	l.expect(l.run(1, "kubectl", "get", "--raw", "/api/v1/nodes/worker-1/proxy/logs/"), "Error")
	l.expect(l.run(1, "kubectl", "get", "--raw", "/logs/"), "NotFound")
}

func theHostNetworkIsOutOfReach(l learner) {
	var reached atomic.Bool
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { reached.Store(true) }
	server.Start()
	defer server.Close()
	address := server.Listener.Addr().(*net.TCPAddr)

	l.expect(l.run(1, "kubectl", "exec", "tools", "--", "wget", address.String()), "connection refused")
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: prober}, spec: {hostNetwork: true, containers: [
		{name: a, image: %s, readinessProbe: {httpGet: {host: 127.0.0.1, port: %d}, periodSeconds: 1}}]}}`, tools, address.Port)
	l.awaitOutput("events --for pod/prober", "Readiness probe failed", "connection refused")
	l.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: out}, webhooks: [
		{name: out.example.com, clientConfig: {url: "https://%s"}, sideEffects: None, admissionReviewVersions: [v1],
		 rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]}]}`, address)
	l.awaitOutput("create secret generic a --dry-run=server", "failed calling webhook")
	if reached.Load() {
		l.t.Error("the cluster connected to a port of the host")
	}
}

func hostProgramsAreOutOfReach(l learner) {
	l.expect(l.run(1, "kubectl", "exec", "tools", "--", "/usr/bin/id"), "executable file not found")
	needsProc(l.t)
	if len(l.processes()) == 0 {
		l.t.Fatal("found no process of the cluster")
	}
	// With no PATH there is no iptables or mount to run, and with this HOME no Docker credentials.
	for _, pid := range l.processes() {
		environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		l.must(err)
		if got := string(environment); strings.Contains(got, "PATH=") || !strings.Contains(got, "HOME="+l.clusterPath()+"\x00") {
			l.t.Errorf("process %d has the environment %q", pid, got)
		}
	}
}

// aBlockedProbeIsBroken takes the grader's probe away, and lets no new one in.
func aBlockedProbeIsBroken(l learner) {
	l.kubectl("-n podschool create quota full --hard pods=0")
	l.kubectl("-n podschool delete pod probe")
	if got := decode[report](l, 3, "check"); got.Verdict != "broken" {
		l.t.Errorf("got %+v", got)
	}
}
