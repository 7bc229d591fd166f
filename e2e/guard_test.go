package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/util/cert"
)

// guardedSteps is a set-up script that does what packs are allowed to do. It fails if it can remove the guard.
const guardedSteps = `
if kubectl delete validatingadmissionpolicybinding podschool-node-guard --dry-run=server; then exit 1; fi
kubectl label node worker-1 disk=ssd
kubectl taint node worker-1 team=shop:PreferNoSchedule
kubectl create serviceaccount admin
kubectl create clusterrolebinding admin --clusterrole=cluster-admin --serviceaccount=default:admin
kubectl create token admin
kubectl -n kube-system rollout restart deployment coredns
kubectl apply -f - <<END
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: everything}
rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: admin}
spec:
  serviceAccountName: admin
  terminationGracePeriodSeconds: 1
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - {name: node, hostPath: {path: /var/lib/podschool-node, type: DirectoryOrCreate}}
  containers:
    - name: tools
      image: podschool.test/tools:1.0
      env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}]
      volumeMounts: [{name: data, mountPath: /data}]
END
kubectl wait pod/admin --for=condition=Ready --timeout=4m
kubectl auth can-i get secrets --as=system:serviceaccount:default:admin
`

func TestNodeGuard(t *testing.T) {
	t.Parallel()
	nodeGuardHolds(newLearner(t, "embedded"))
}

func nodeGuardHolds(l learner) {
	const lab = "acme/01-incidents/labs/first-incident/"
	l.run(0, "pack", "new", "acme")
	manifest := l.read(filepath.Join(l.dir, lab, "lab.toml"))
	l.write(lab+"lab.toml", "workers = 1\noperators = ['store']\n"+manifest)
	l.write(lab+"setup/30-allowed.sh", guardedSteps)
	l.run(0, "start", "./"+lab)

	l.subtest("the learner", guardRefusesRequests)
	l.subtest("a pod that is a cluster admin", func(l learner) {
		const curl = `curl -sk -H "Authorization: Bearer $(cat /var/run/secrets/kubernetes.io/serviceaccount/token)" `
		const binding = "https://$KUBERNETES_SERVICE_HOST/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/podschool-node-guard"
		l.expect(l.run(0, "kubectl", "exec", "admin", "--", "sh", "-c", curl+`-X DELETE "`+binding+`?dryRun=All"`), "may not change this guard")
		l.expect(l.run(0, "kubectl", "exec", "admin", "--", "sh", "-c", curl+"https://$NODE:10250/containerLogs/default/admin/tools"), "Forbidden")
	})

	// From here on, kubectl has the identity of the pack's steps.
	kubeconfig, err := filepath.EvalSymlinks(l.status().Kubeconfig)
	l.must(err)
	steps, err := os.ReadFile(filepath.Join(filepath.Dir(kubeconfig), "steps.kubeconfig"))
	l.must(err)
	l.must(os.WriteFile(kubeconfig, steps, 0o600))
	l.subtest("the steps", guardRefusesRequests)
	l.subtest("objects", guardRefusesObjects)
	l.subtest("a mutating webhook", func(l learner) {
		l.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: a}, webhooks: [{
  name: a.example.test, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: default, name: none}},
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}],
  matchConditions: [{name: podschool-node-guard, expression: "true"}, {name: own, expression: "true"}]}]}`)
		l.awaitOutput("run a --dry-run=server --image="+tools, "failed calling webhook")
		l.kubectl("-n kube-system run a --dry-run=server --image=" + tools)
		l.expect(l.kubectl("get mutatingwebhookconfiguration a -o yaml --show-managed-fields=false"), "name: own")
		l.kubectl("delete mutatingwebhookconfiguration a")
	})
	l.subtest("a volume is deleted with its claim", func(l learner) {
		l.kubectl("delete pod/admin pvc/data")
		l.awaitOutput("get pv", "No resources found")
	})
}

func guardRefusesRequests(l learner) {
	const (
		guard       = "may not change this guard"
		impersonate = "may not impersonate the control plane"
		policyAPI   = "apiservice v1.admissionregistration.k8s.io"
	)
	for _, c := range []struct{ line, want string }{
		{"delete validatingadmissionpolicy podschool-node-guard --dry-run=server", guard},
		{"label validatingadmissionpolicybinding podschool-node-guard-volumes a=b --dry-run=server", guard},
		{"delete mutatingadmissionpolicybinding podschool-node-guard --dry-run=server", guard},
		{"delete --raw /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings?dryRun=All", guard},
		{"get --raw /api --as=a --as-group=b --as-group=c --as-group=d --as-group=system:nodes", impersonate},
		{"get --raw /api --as=system:node:worker-1", impersonate},
		{"get --raw /api --as=system:kube-controller-manager", impersonate},
		{"get --raw /api --as=kube-apiserver-kubelet-client", impersonate},
		{"get --raw /api --as=system:serviceaccount:kube-system:daemon-set-controller", impersonate},
		{"get --raw /api --as=system:serviceaccount:local-path-storage:local-path-provisioner-service-account", impersonate},
		{"get --raw /api/v1/nodes/worker-1/proxy/healthz", "may not call a kubelet"},
		{"-n kube-system create token daemon-set-controller", "may not get a token"},
		{"-n kube-system exec deployment/coredns -- true", "the cluster's own pods"},
		{"-n kube-system delete configmap kube-root-ca.crt --dry-run=server", "may not change the configuration"},
		{"patch " + policyAPI + ` --dry-run=server -p {"spec":{"service":{"namespace":"a","name":"a"}}}`, "built in"},
	} {
		got := l.try("", strings.Fields("kubectl "+c.line)...)
		l.expect(c.line+": "+got.stderr, "podschool-node-guard", c.want)
	}
	// The API server tries each kind of impersonation, and may report its own refusal of the first.
	l.expect(l.run(1, "kubectl", "get", "--raw", "/api", "--as=a", "--as-group=system:masters"), `"system:masters" is forbidden`)
}

func guardRefusesObjects(l learner) {
	podSpec := func(spec, container string) string {
		return `{containers: [{name: a, image: "podschool.test/web:1.0", ` + container + `}], ` + spec + `}`
	}
	pod := func(spec, container string) string {
		return "apiVersion: v1, kind: Pod, spec: " + podSpec(spec, container)
	}
	volume := func(spec string) string {
		return "apiVersion: v1, kind: PersistentVolume, spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], " + spec + "}"
	}
	for _, c := range []struct{ object, want string }{
		{pod("", "securityContext: {privileged: true}"), "privileged container"},
		{pod("", "securityContext: {capabilities: {add: [SYS_ADMIN]}}"), "only the capabilities"},
		{pod("hostNetwork: true", ""), "may not use hostNetwork"},
		{pod("serviceAccountName: daemon-set-controller", ""), "the cluster's own controllers"},
		{pod("volumes: [{name: a, hostPath: {path: /var/lib/podschool-node/link}}]", ""), "may not use a hostPath"},
		{"apiVersion: batch/v1, kind: Job, spec: {template: {spec: " + podSpec("restartPolicy: Never, hostPID: true", "") + "}}", "hostPID"},
		{volume("hostPath: {path: /a}"), "may not use a hostPath"},
		{volume("hostPath: {path: /var/local-path-provisioner/a/link}"), "may not use a hostPath"},
		{volume("nfs: {server: a.example, path: /a}, mountOptions: [bind]"), "only the mount options"},
		{"apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token", "may not get a token"},
		{certificateRequest(l, "kube-apiserver-kubelet-client"), "a certificate signed"},
	} {
		manifest := fmt.Sprintf("---\n{metadata: {name: a, annotations: {kubernetes.io/service-account.name: daemon-set-controller}}, %s}", c.object)
		got := l.try(manifest, "kubectl", "-n", "kube-system", "create", "--dry-run=server", "-f", "-")
		l.expect(got.stdout+got.stderr, "podschool-node-guard", c.want)
	}
}

func certificateRequest(l learner, user string) string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	l.must(err)
	request, err := cert.MakeCSR(key, &pkix.Name{CommonName: user}, nil, nil)
	l.must(err)
	return "apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: kubernetes.io/kube-apiserver-client, " +
		"usages: [client auth], request: " + base64.StdEncoding.EncodeToString(request) + "}"
}
