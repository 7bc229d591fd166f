package e2e

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// TestPodTools has what only the embedded cluster can show. The parity scenarios have the rest.
func TestPodTools(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "playground", "--detach")
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: root}, spec: {securityContext: {runAsUser: 0},
		volumes: [{name: a, hostPath: {path: /}}], containers: [{name: a, image: %s, volumeMounts: [{name: a, mountPath: /node}]}]}}`, tools)
	l.awaitReady("root")
	for name, test := range map[string]func(learner){
		"tar stays off the host":       tarStaysOffTheHost,
		"cp and mv stay off the host":  cpAndMvStayOffTheHost,
		"chmod stays off the host":     chmodStaysOffTheHost,
		"copies count for the quota":   copiesCountForTheQuota,
		"stand-ins":                    standInsHaveTheirPrograms,
		"warning about an image":       anImageThatCannotRunGetsAWarning,
		"cgroup files follow a resize": cgroupFilesFollowAResize,
		"throttling":                   throttlingShows,
	} {
		l.subtest(name, test)
	}
}

// eachNodeFile visits what the pod "root" has under /node/DIR, as the host sees it.
func (l learner) eachNodeFile(dir string, visit func(name string, info fs.FileInfo)) {
	node := l.kubectl("get pod root -o jsonpath={.spec.nodeName}")
	l.must(filepath.Walk(l.clusterPath("nodes", node, "root", dir), func(name string, info fs.FileInfo, err error) error {
		if err == nil {
			visit(name, info)
		}
		return err
	}))
}

func (l learner) expectNoLinks(dir string) {
	l.eachNodeFile(dir, func(name string, info fs.FileInfo) {
		if info.Mode()&fs.ModeSymlink != 0 {
			l.t.Errorf("a pod made the link %s", name)
		}
	})
}

func tarStaysOffTheHost(l learner) {
	file := l.write("tarred/secret", secret)
	up := strings.Repeat("../", 30)
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, header := range []tar.Header{
		{Typeflag: tar.TypeReg, Name: up + file[1:]},
		{Typeflag: tar.TypeReg, Name: file},
		{Typeflag: tar.TypeSymlink, Name: "soft", Linkname: filepath.Dir(file)},
		{Typeflag: tar.TypeReg, Name: "soft/secret"},
		{Typeflag: tar.TypeLink, Name: "hard", Linkname: file},
		{Typeflag: tar.TypeReg, Name: "last"},
	} {
		l.must(writer.WriteHeader(&header))
	}
	l.must(writer.Close())
	l.inPod("root", "mkdir /node/tar")
	got := l.try(archive.String(), "kubectl", "exec", "-i", "root", "--", "tar", "xf", "-", "-C", "/node/tar")
	l.expect(got.stderr, "member name contains '..'", "removing leading '/'", "'soft': This tar does not support links", "'hard': This tar", "exit code 1")
	l.expect(l.inPod("root", "find /node/tar -type f"), "/node/tar"+file, "/node/tar/soft/secret", "/node/tar/last")
	l.expectNoLinks("tar")
	l.expectSecretIntact(file)

	packed := l.inPod("root", fmt.Sprintf("tar chf - %s /node/%s%[1]s; true", file, up))
	if strings.Contains(packed, secret) {
		l.t.Error("tar gives the host's file away")
	}
}

func cpAndMvStayOffTheHost(l learner) {
	file := l.write("copied/secret", secret)
	l.inPod("root", "mkdir /node/cp")
	for _, name := range []string{file, "/node/" + strings.Repeat("../", 30) + file, "/proc/1/root" + file} {
		script := `cp %[1]s /node/cp/a; mv %[1]s /node/cp/b; cat /node/cp/*; cp /etc/passwd %[1]s; touch /tmp/c; mv /tmp/c %[1]s-beside; true`
		if strings.Contains(l.inPod("root", fmt.Sprintf(script, name)), secret) {
			l.t.Errorf("%s gives the host's file away", name)
		}
	}
	l.expectSecretIntact(file)

	// Each program in /bin is a link.
	l.expect(l.inPod("root", "cp -a /bin/rev /node/cp"), "makes no links")
	l.expect(l.inPod("root", "mv /bin/yes /node/cp; ls /bin/yes"), "does not support links")
	l.expect(l.inPod("root", "mv /bin/yes /tmp; ls /bin/yes"), "Operation not permitted")
	l.expect(l.inPod("root", "mv /bin /tmp; ls /bin/yes"), "Operation not permitted")
	l.expectNoLinks("cp")
}

func chmodStaysOffTheHost(l learner) {
	script := "mkdir -p /node/chmod/dir; cd /node/chmod; touch dir/file; chmod 6111 dir/file; chmod 0 dir; stat -c %A dir dir/file"
	l.expect(l.inPod("root", script), "d--------- ---s--s--x")
	l.eachNodeFile("chmod", func(name string, info fs.FileInfo) {
		if info.Mode()&(fs.ModeSetuid|fs.ModeSetgid) != 0 || info.Mode()&0o600 != 0o600 {
			l.t.Errorf("on the host, %s is %s", name, info.Mode())
		}
	})
}

func copiesCountForTheQuota(l learner) {
	script := `cd /tmp; dd if=/dev/zero of=big bs=1M count=70; df -h .; mv big moved; cp moved copy; rm moved copy
		dd if=/dev/zero of=big bs=1M count=100; rm big`
	l.expect(l.inPod("root", script), "128.0M 70.0M 58.0M 55% /", "No space left on device", "100+0 records out")
}

func standInsHaveTheirPrograms(l learner) {
	l.kubectl("run nginx --image nginx:1.27")
	l.kubectl("run httpd --image httpd:2.4-alpine --port 80 --expose")
	l.run(0, "kubectl", "run", "ubuntu", "--image", "ubuntu:24.04", "--restart", "Never", "--", "/usr/bin/env", "bash", "-c", "echo {1..3}")
	l.awaitOutput("exec root -- curl -s httpd", "It works!", "stand-in")
	l.awaitOutput("logs ubuntu", "1 2 3")
	l.awaitOutput("exec nginx -- netstat -tlnp", "0.0.0.0:80", "1/nginx")
	l.expect(l.inPod("nginx", "nginx -v; nginx -t; apt-get update; true"), "nginx/1.27.5", "does not support '-t'", "installs no packages")
	l.expect(l.run(1, "kubectl", "exec", "httpd", "--", "bash"), "executable file not found")

	shell := l.open(80, 24, "kubectl", "exec", "-it", "nginx", "--", "/bin/bash")
	shell.press("", "root@nginx:/#")
	shell.press("nginx -s quit"+enter, "nginx -s quit")
	l.awaitOutput("get pod nginx -o jsonpath={..lastState.terminated.reason}", "Completed")
}

func anImageThatCannotRunGetsAWarning(l learner) {
	const warning = "Warning: the embedded cluster has no registry, and cannot run the image redis:7; --cluster kind has no such limit"
	for _, line := range []string{
		"create deployment cache --dry-run=server --image redis:7",
		"create cronjob cache --dry-run=server --schedule @daily --image redis:7",
		"run cache --dry-run=server --image redis:7",
		"debug root --profile general --image redis:7",
	} {
		l.expect(l.try("", strings.Fields("kubectl "+line)...).stderr, warning)
	}
	for _, line := range []string{
		"run quiet --dry-run=server --image podschool.test/web:9.9",
		"run quiet --dry-run=server --image podschool.test/wbe:1.0",
		"run quiet --dry-run=server --image nginx:1.91",
		"-n kube-system annotate deployment coredns --dry-run=server a=b",
	} {
		if got := l.try("", strings.Fields("kubectl "+line)...); got.stderr != "" {
			l.t.Errorf("%s: %s", line, got.stderr)
		}
	}
}

func cgroupFilesFollowAResize(l learner) {
	const readLimits = "exec sized -- cat /sys/fs/cgroup/cpu.max /sys/fs/cgroup/memory.max"
	l.expect(l.kubectl(strings.Replace(readLimits, "sized", "root", 1)), "max 100000 max")
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: sized}, spec: {containers: [{name: a, image: %s,
		env: [{name: CACHE_MIB, value: "20"}], resources: {limits: {cpu: 100m, memory: 32Mi}}}]}}`, web)
	l.awaitOutput("logs sized", "listening")
	l.expect(l.kubectl(readLimits), "10000 100000 33554432")
	l.expect(l.inPod("sized", "cat /sys/fs/cgroup/memory.current; grep VmRSS /proc/1/status"), "24117248", "23552 kB")

	resize := func(cpu, memory string) {
		amounts := fmt.Sprintf(`{"cpu": %q, "memory": %q}`, cpu, memory)
		patch := fmt.Sprintf(`{"spec": {"containers": [{"name": "a", "resources": {"requests": %s, "limits": %[1]s}}]}}`, amounts)
		if got := l.try("", "kubectl", "patch", "pod", "sized", "--subresource", "resize", "-p", patch); got.stderr != "" {
			l.t.Fatal(got.stderr)
		}
	}
	resize("250m", "64Mi")
	l.awaitOutput(readLimits, "25000 100000 67108864")
	l.awaitOutput("get pod sized -o jsonpath={.status.containerStatuses[0].resources.limits}", `{"cpu":"250m","memory":"64Mi"}`)

	// The container outlives the old limit, and then dies at the new one.
	l.expect(l.inPod("sized", "CACHE_MIB=20 PORT=1 CRASH_AFTER=1ms WARM_UP=1h web; cat /sys/fs/cgroup/memory.current"), "45088768")
	resize("250m", "16Mi")
	l.awaitOutput("get pod sized -o jsonpath={.status.conditions}", "PodResizeInProgress", "below current usage (45088768)")
	resize("250m", "48Mi")
	l.awaitOutput(readLimits, "50331648")
	l.expect(l.kubectl("get pod sized -o jsonpath={..restartCount}"), "0")
	l.try("", "kubectl", "exec", "sized", "--", "env", "CACHE_MIB=10", "web")
	l.awaitOutput("get pod sized -o jsonpath={..terminated.reason}", "OOMKilled")
}

// throttlingShows goes by the counts in cpu.stat, and only logs the latency.
func throttlingShows(l learner) {
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: slow}, spec: {containers: [{name: a, image: %s,
		env: [{name: CPU_PER_REQUEST, value: 100ms}], resources: {limits: {cpu: 50m}}}]}}`, web)
	l.awaitOutput("logs slow", "listening")
	fields := strings.Fields(l.inPod("slow", `curl -so /dev/null -w '%{time_total}\n' localhost:8080; sed -n 's/.*throttled.* //p' /sys/fs/cgroup/cpu.stat`))
	if len(fields) != 3 || fields[1] == "0" || fields[2] == "0" {
		l.t.Fatalf("got the latency, nr_throttled and throttled_usec %q", fields)
	}
	l.t.Logf("100 ms of work at 50m took %s s, throttled in %s periods", fields[0], fields[1])
}
