package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
)

const (
	tools = "podschool.test/tools:1.0"
	web   = "podschool.test/web:1.0"
)

// TestEmbeddedCluster has a subtest for each point of contact with upstream's code, and for each way that a pod could reach the host.
func TestEmbeddedCluster(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "start", "selector-immutable")
	l.kubectl("run tools --image " + tools)
	l.awaitReady("tools")
	for name, test := range map[string]func(learner){
		"nodes":                               nodesAreAsPlanned,
		"network":                             servicesAndDNSWork,
		"events":                              theKubeletReportsProbesAndPulls,
		"volumes":                             volumesNeedNoRoot,
		"lacks":                               missingFeaturesAreExplained,
		"stand-ins":                           standInsSayWhatTheyAre,
		"kernel features":                     podsRunWhateverTheHostsKernel,
		"audit":                               anApplyInFlowStyleIsAudited,
		"terminal":                            aShellIsInteractive,
		"host files through volumes":          volumesStayInTheNode,
		"host files through links":            linksLeadNowhere,
		"host network from the control plane": theControlPlaneDialsNoHost,
		"runaway pods":                        runawayPodsAreLimited,
		"hostPath volume is kept":             aHostFolderIsNotDeleted,
		"host files are out of reach":         hostFilesAreOutOfReach,
		"host network is out of reach":        theHostNetworkIsOutOfReach,
		"host programs are out of reach":      hostProgramsAreOutOfReach,
		"every port wants credentials":        everyPortRequiresCredentials,
		"a probe that cannot run, broken":     aBlockedProbeIsBroken,
	} {
		l.subtest(name, test)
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
		volumes: [{name: a, emptyDir: {}}, {name: b, configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: d/f}]}}],
		containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /a, subPath: x/y}, {name: b, mountPath: /b, subPath: d}]}]}}`, tools)
	l.awaitReady("volumes")
	l.expect(l.kubectl("exec volumes -- cat /b/f"), "BEGIN CERTIFICATE")
	if log := l.clusterFile("logs", "kubelet@worker-1.log"); strings.Contains(log, "/var/log/containers") {
		l.t.Error("the kubelet tried to use the host's /var/log/containers")
	}
}

func podsRunWhateverTheHostsKernel(l learner) {
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: kernel}, spec: {resources: {limits: {cpu: 50m, memory: 50Mi}},
		securityContext: {appArmorProfile: {type: RuntimeDefault}, sysctls: [{name: net.ipv4.tcp_rmem, value: "4096 8192 16384"}]},
		containers: [{name: a, image: %s}]}}`, tools)
	l.awaitReady("kernel")
	l.kubectl("delete pod kernel")
}

func anApplyInFlowStyleIsAudited(l learner) {
	l.kubectl("create rolebinding flow --clusterrole edit --serviceaccount default:default")
	l.awaitOutput("auth can-i patch configmaps --as system:serviceaccount:default:default", "yes")
	l.expect(l.inPod("tools", `cd /var/run/secrets/kubernetes.io/serviceaccount
		curl -sS --cacert ca.crt -X PATCH -H "Authorization: Bearer $(cat token)" -H 'Content-Type: application/apply-patch+yaml' \
			-d '{apiVersion: v1, kind: ConfigMap, metadata: {name: flow}, data: {style: flow}}' \
			'https://kubernetes/api/v1/namespaces/default/configmaps/flow?fieldManager=curl'`), `"uid"`)
	l.kubectl("delete rolebinding flow")
	if !strings.Contains(l.clusterFile("logs", "audit.log"), `"requestObject":{"apiVersion":"v1","data":{"style":"flow"}`) {
		l.t.Error("the audit log lacks the apply")
	}
}

func (l learner) clusterPath(parts ...string) string {
	return filepath.Join(l.dir, "podschool", "current-lab", "embedded", filepath.Join(parts...))
}

func (l learner) clusterFile(parts ...string) string {
	return l.read(l.clusterPath(parts...))
}

func missingFeaturesAreExplained(l learner) {
	const sysctls = `{"spec": {"securityContext": {"sysctls": [{"name": "kernel.shm_rmid_forced", "value": "0"}]}}}`
	l.expect(l.run(0, "kubectl", "run", "tuned", "--image", tools, "--dry-run=server", "--overrides", sysctls), "Warning:", "ignores sysctls", "--cluster kind")
	l.expect(l.inPod("tools", "cat /proc/1/maps; wget -qO- example.com; true"), "only a part of /proc and /sys", "no internet", "bad address")
	for _, name := range []string{"nothing", "nothing.shop", "nothing.prod", "web-0.nothing.shop.svc"} {
		got := l.inPod("tools", "nslookup "+name+"; true")
		if !strings.Contains(got, "NXDOMAIN") || strings.Contains(got, "podschool:") {
			l.t.Errorf("%s is not an ordinary failed lookup:\n%s", name, got)
		}
	}
}

func standInsSayWhatTheyAre(l learner) {
	l.kubectl("run nginx --image nginx:1.27 --port 80 --expose")
	l.kubectl("run typo --image nginx:1.91")
	l.awaitOutput("events --for pod/nginx", "StandInImage", "--cluster kind")
	l.awaitOutput("exec tools -- curl -s nginx", "Welcome to nginx!", "stand-in")
	l.awaitOutput("events --for pod/typo", "ErrImagePull", "code = NotFound", "docker.io/library/nginx:1.91: not found")
	l.kubectl("run curl --image curlimages/curl --restart Never -- -s nginx")
	l.awaitOutput("logs curl", "Welcome to nginx!")
	l.kubectl("run busybox --image busybox --restart Never -- id -un")
	l.awaitOutput("logs busybox", "root")
}

func aShellIsInteractive(l learner) {
	shell := l.open(80, 24, "kubectl", "exec", "-it", "tools", "--", "sh")
	shell.press("", "/ $")
	shell.press("echo $((6*8\x7f7))"+enter, "echo $((6*7)) 42")
	shell.press(`sh -c "echo slee''ping; exec sleep 1000"`+enter, "sleeping")
	shell.press("\x03", "^C / $")
	shell.press("exit 3"+enter, "exit code 3")
}

// inPod runs a script that must succeed, and returns all that it printed.
func (l learner) inPod(pod, script string) string {
	l.t.Helper()
	return l.run(0, "kubectl", "exec", pod, "--", "sh", "-c", script)
}

func (l learner) awaitReady(pod string) {
	l.kubectl("wait pod/" + pod + " --for condition=Ready --timeout 5m")
}

// aBlockedProbeIsBroken deletes the grader's probe pod, and blocks a new one with a quota. The verdict is
// broken when the grader's own user creates the quota, and failed when the learner does.
func aBlockedProbeIsBroken(l learner) {
	l.run(1, "check")
	grader, _, err := blueprint.Connect(cluster.GraderKubeconfig(l.state("current-lab/embedded")))
	l.must(err)
	ctx := l.t.Context()
	api := grader.CoreV1()
	_, err = api.ResourceQuotas("podschool").Create(ctx, &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Name: "full"},
		Spec:       corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{corev1.ResourcePods: resource.MustParse("0")}},
	}, metav1.CreateOptions{})
	l.must(err)
	l.must(api.Pods("podschool").Delete(ctx, "probe", metav1.DeleteOptions{}))
	l.kubectl("-n podschool wait pod/probe --for=delete --timeout=2m")
	got := decode[report](l, 3, "check")
	if got.Verdict != "broken" {
		l.t.Errorf("got %+v", got)
	}

	l.must(api.ResourceQuotas("podschool").Delete(ctx, "full", metav1.DeleteOptions{}))
	l.kubectl("-n podschool create quota mine --hard pods=0")
	l.expect(l.failures(), "serves-release:failed:grader-obstructed")
}
