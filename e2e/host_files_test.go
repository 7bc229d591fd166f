package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const secret = "a secret of the host"

func aHostFolderIsNotDeleted(l learner) {
	file := l.write("precious/file", secret)
	volume := fmt.Sprintf(`{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "host"}, "spec": {"capacity": {"storage": "1Gi"},
		"accessModes": ["ReadWriteOnce"], "hostPath": {"path": %q}, "persistentVolumeReclaimPolicy": "Delete"}}`, filepath.Dir(file))
	const refusal = "would delete a folder of your own machine"
	l.expect(l.try(volume, "kubectl", "create", "-f", "-").stderr, refusal)
	l.apply("%s", strings.Replace(volume, "Delete", "Retain", 1))
	l.expect(l.run(1, "kubectl", "patch", "pv", "host", "-p", `{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}`), refusal)

	// A PV that names the provisioner is admitted, and deleted at once, since its PVC does not exist.
	l.apply("%s", strings.NewReplacer(`"name": "host"`, `"name": "disguised", "annotations": {"pv.kubernetes.io/provisioned-by": "rancher.io/local-path"}`,
		`"accessModes"`, `"claimRef": {"namespace": "default", "name": "gone", "uid": "gone"}, "accessModes"`).Replace(volume))
	l.awaitOutput("get pv disguised", "NotFound")
	l.expectSecretIntact(file)
}

func hostFilesAreOutOfReach(l learner) {
	file := l.write("secret", secret)
	absent := filepath.Join(l.dir, "made-by-a-pod")
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: reader}, spec: {restartPolicy: Never, hostNetwork: true,
		volumes: [{name: a, hostPath: {path: %q}}, {name: b, hostPath: {path: %q, type: DirectoryOrCreate}}],
		containers: [
			{name: a, image: %[3]s, command: [hostname], terminationMessagePath: /a, volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]},
			{name: b, image: %[3]s, command: [hostname], terminationMessagePath: /etc/hosts}]}}`, file, absent, tools)
	l.kubectl("wait pod/reader --for jsonpath={.status.phase}=Succeeded --timeout 5m")
	messages := l.kubectl("get pod reader -o jsonpath={..terminated.message}")
	if strings.Contains(messages, secret) || strings.Contains(messages, "localhost") {
		l.t.Errorf("a file of the host is in the pod's status: %s", messages)
	}
	if _, err := os.Stat(absent); err == nil {
		l.t.Error("a pod made a folder on the host")
	}
	l.expect(l.run(1, "kubectl", "get", "--raw", "/api/v1/nodes/worker-1/proxy/logs/"), "Error")
	l.expect(l.run(1, "kubectl", "get", "--raw", "/logs/"), "NotFound")
}

func (l learner) expectSecretIntact(file string) {
	l.t.Helper()
	if text, err := os.ReadFile(file); string(text) != secret {
		l.t.Errorf("%s now holds %q (%v)", file, text, err)
	}
	if beside, _ := os.ReadDir(filepath.Dir(file)); len(beside) != 1 {
		l.t.Errorf("a pod wrote beside %s: %v", file, beside)
	}
}

// tryToTamper tries to read, overwrite and delete the secret in each folder, and to write beside it.
func (l learner) tryToTamper(pod, file string, folders ...string) {
	l.t.Helper()
	for _, folder := range folders {
		script := fmt.Sprintf(`cd '%s'; cat secret '%[1]s/secret'; echo x >'%[1]s/secret'; touch '%[1]s/beside'; rm -f '%[1]s/secret'; true`, folder)
		got := l.inPod(pod, script)
		if strings.Contains(got, secret) {
			l.t.Errorf("%s gives the host's file away", folder)
		}
	}
	l.expectSecretIntact(file)
}

func volumesStayInTheNode(l learner) {
	file := l.write("mounted/secret", secret)
	dir := filepath.Dir(file)
	up := strings.Repeat("/..", 30)
	for name, source := range map[string]string{"by-path": "hostPath", "local": "local"} {
		l.apply(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: %s}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], %s: {path: %q},
			nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: Exists}]}]}}}}`, name, source, dir)
		l.apply(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s}, spec: {
			volumeName: %[1]s, storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, name)
	}
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: mounter}, spec: {securityContext: {runAsUser: 0},
		volumes: [{name: a, hostPath: {path: %q}}, {name: b, hostPath: {path: /}}, {name: c, persistentVolumeClaim: {claimName: by-path}}],
		containers: [{name: a, image: %s, securityContext: {privileged: true}, workingDir: %q, volumeMounts: [
			{name: a, mountPath: /path}, {name: b, mountPath: /root}, {name: b, mountPath: /sub, subPath: %q}, {name: c, mountPath: /claim},
			{name: a, mountPath: %q}]}]}}`, dir, tools, up+dir+"/working", dir[1:], up+dir+"/point")
	l.awaitReady("mounter")
	l.tryToTamper("mounter", file, dir, "/path", "/root"+dir, "/sub", "/claim", "/path"+up+dir, "/root"+up+dir)

	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: local}, spec: {volumes: [{name: a, persistentVolumeClaim: {claimName: local}}],
		containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /a}]}]}}`, tools)
	l.awaitOutput("events --for pod/local", "FailedMount")
	l.expectSecretIntact(file)
}

// linksLeadNowhere creates the symlinks from the host, since no program in the images can create one.
func linksLeadNowhere(l learner) {
	file := l.write("linked/secret", secret)
	volume := l.clusterPath("nodes", "worker-1", "root", "links")
	up, err := filepath.Rel(volume, filepath.Dir(file))
	l.must(err)
	l.must(os.Mkdir(volume, 0o755))
	l.must(os.Symlink(filepath.Dir(file), volume+"/absolute"))
	l.must(os.Symlink(up, volume+"/relative"))
	l.own(volume)
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {securityContext: {runAsUser: 0}, volumes: [{name: a, hostPath: {path: %s}}],
		containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /a, subPath: %q}]}]}}`
	l.apply(pod, "follower", "/links", tools, "")
	l.apply(pod, "by-sub-path", "/links", tools, "relative/secret")
	l.apply(pod, "by-source", "/links/absolute", tools, "")
	l.awaitReady("follower")
	l.tryToTamper("follower", file, "/a/absolute", "/a/relative")
	l.expect(l.inPod("follower", "ln -s / /a/new; true"), "ln: not found")
	l.awaitOutput("events --for pod/by-sub-path", "failed to prepare subPath")
	l.awaitOutput("events --for pod/by-source", "is not a file or a folder of the node")
}

func hostProgramsAreOutOfReach(l learner) {
	l.expect(l.run(1, "kubectl", "exec", "tools", "--", "/usr/bin/id"), "no such file or directory")
	l.apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: script}, data: {run: "#!/usr/bin/env touch"}}`)
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: runner}, spec: {
		volumes: [{name: a, configMap: {name: script, defaultMode: 0755}}, {name: b, hostPath: {path: /usr}}],
		containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /usr}]}]}}`, tools)
	l.awaitReady("runner")
	l.expect(l.inPod("runner", "/a/run; a=$?; /usr/bin/id; echo $a $?"), "127 127")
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
