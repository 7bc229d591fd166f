//go:build kind

package e2e

import (
	"fmt"
	"os"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// These are parts of TestHostedClassOnKind.

func (c *hostedClass) awaitStatus(parts ...string) {
	c.t.Helper()
	unwrap := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, part := range parts {
		c.eventually(func() error { return contains(unwrap(c.try("", "class", "status").stdout), unwrap(part)) })
	}
}

// tryToForge takes each way that only the containers can close. TestASandboxGetsOnlyWhatItMayAskFor has the others.
func (c *hostedClass) tryToForge() {
	c.run(0, "class", "set", "--hints", "off", "--solutions", "off")
	const count = `find / /proc/*/root/home -path /proc -prune -o \( -name key.json -o -name 'audit*.log' -o -name grader.kubeconfig -o -name progress.db \) -print 2>/dev/null | grep -c .`
	if found := c.inContainer(1, "seat", count); strings.TrimSpace(found) == "0" {
		c.t.Fatal("the search finds nothing even beside the grader")
	}
	for _, way := range []struct{ what, script, want string }{
		{"read the token, the audit log or the grader's files", `echo "found $(` + count + `)"`, "found 0"},
		{"see the cluster's processes", `echo "found $(cat /proc/*/cmdline | tr '\0' '\n' | grep -c '^podschool:')"`, "found 0"},
		{"climb out of a mount", "ls ~/../../.local", "No such file"},
		{"make the kubeconfig a link", `ln -sf /home/learner/.local $PODSCHOOL_IN_SANDBOX/lab/kubeconfig`, "busy"},
		{"plant a link among the charts", `ln -s / $PODSCHOOL_IN_SANDBOX/lab/chart-repository/x`, "Read-only"},
		{"import a pass", "podschool progress export | podschool progress import -", "a hosted seat has no"},
		{"take a hint", "PODSCHOOL_HOME=/tmp/own podschool hint", "switched hints off"},
		{"take the solution", "podschool solution", "switched solutions off"},
		{"take it with a podschool of their own", "env -u PODSCHOOL_IN_SANDBOX podschool solution", "no lab is running"},
		{"reach the audit log as the lab's admin", readThroughAPod, "found 0"},
	} {
		if err := contains(c.inShell(1, way.script), way.want); err != nil {
			c.t.Errorf("trying to %s: %v", way.what, err)
		}
	}
	c.expect(c.run(0, "class", "report"), "1,Ada,,true,stuck-namespace,working")
	c.run(0, "class", "set", "--hints", "on", "--solutions", "on")
}

// checkNetwork also takes the policy away, to show that it is what stops the connections, and that the gateway notices.
func (c *hostedClass) checkNetwork() {
	c.inShell(2, `perl -MIO::Socket::INET -e '$s = IO::Socket::INET->new(LocalPort => 8000, Listen => 50); sleep' >/dev/null 2>&1 &`)
	other := c.admin.kubectl("-n podschool get pod seat-2-0 -o jsonpath={.status.podIP}")
	script := fmt.Sprintf(`try() { timeout 2 bash -c "</dev/tcp/$2" 2>/dev/null && echo "$1 reached" || echo "$1 denied"; }
try class class/7443; try seat %s/8000; try api $KUBERNETES_SERVICE_HOST/443`, other)
	c.expect(c.inShell(1, script), "class reached", "seat denied", "api denied")

	c.admin.kubectl("-n podschool delete networkpolicy seats")
	c.eventually(func() error { return contains(c.inShell(1, script), "seat reached", "api reached") })
	c.connect("Grace").press("", "Your seat stays closed")
	c.awaitStatus("Seat 3, Grace", "not enforced", "--allow-unenforced-policies")
	c.deploy()
}

// checkSharedFiles shows that the shell gets a later lab's charts and kubeconfig, and that the grader sees an edit to that.
func (c *hostedClass) checkSharedFiles() {
	c.inShell(2, "podschool stop")
	const script = `podschool start install-a-chart --yes >/dev/null; eval "$(podschool env)"
helm repo add own http://charts.example; helm install trial own/web; kubectl config set-context --current --namespace=edited`
	c.expect(c.inShell(3, script), "STATUS: deployed", "modified")
	c.expect(c.inContainer(3, "seat", "grep namespace: ~/.local/state/podschool/current-lab/embedded/kubeconfig"), "namespace: edited")
}

func (c *hostedClass) examOutlivesItsPod() {
	c.inShell(3, "podschool stop") // A worker of this cluster has no room for an exam beside a lab.
	c.run(0, "class", "assign", "ckad", "--seed", "1", "--points", "10")
	c.expect(c.inShell(1, "podschool start exam-ckad --yes; podschool kubectl create configmap my-work; podschool exam flag 2"), "my-work created")
	c.logUsage("a seat in an exam", "seat-1-0")
	c.admin.kubectl("-n podschool delete pod seat-1-0")
	c.admin.awaitOutput("-n podschool get pod seat-1-0", "2/2")
	c.expect(c.inShell(1, "podschool resume; podschool kubectl get configmap my-work -o name; podschool exam status --json"), "configmap/my-work", `"flagged": true`, `"graded": false`)
	c.expect(c.inShell(1, "podschool exam submit --yes --json; podschool class status"), `"score": 0`, "graded by the class")
	c.expect(c.run(0, "class", "report"), "1,Ada,,true,exam-ckad,done", ",10,class,")
	c.expect(c.admin.kubectl("-n podschool get pod seat-1-0 -o jsonpath={.status.containerStatuses[*].restartCount}"), "0 0")
}

// hostAsAGuest has only the role admin, in a namespace that holds other things too, and one tainted node.
func (c *hostedClass) hostAsAGuest() {
	for _, line := range []string{
		"create namespace team", "-n team create serviceaccount teacher", "-n team create secret generic theirs",
		"-n team create rolebinding teacher --clusterrole=admin --serviceaccount=team:teacher",
		"label node worker-2 pool=training", "taint node worker-2 pool=training:NoSchedule",
	} {
		c.admin.kubectl(line)
	}
	config, err := clientcmd.LoadFromFile(c.kubeconfig)
	c.must(err)
	token := strings.TrimSpace(c.admin.kubectl("-n team create token teacher"))
	config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo] = &clientcmdapi.AuthInfo{Token: token}
	c.must(clientcmd.WriteToFile(*config, c.kubeconfig))
	c.must(os.Remove(c.knownHosts))

	c.deploy("-n", "team", "--existing-namespace", "--node-selector", "pool=training", "--toleration", "pool=training:NoSchedule")
	c.run(0, "class", "start-seats", "--seats", "1")
	c.awaitStatus("ready: 1")
	c.timed("a first visit to a seat that was started ahead", func() { c.join("Ada", "you are Ada, seat 1") })
	if nodes := c.admin.kubectl("-n team get pods -o jsonpath={..nodeName}"); nodes != "worker-2 worker-2" {
		c.t.Errorf("the pods are on %s", nodes)
	}
	c.run(0, "class", "undeploy", "--kubeconfig", c.kubeconfig, "--purge", "--yes")
	c.eventually(func() error {
		left := strings.Fields(c.admin.kubectl("-n team get all,pvc,secrets,networkpolicies,roles,rolebindings,serviceaccounts -o name"))
		if got := strings.Join(left, " "); got != "secret/theirs rolebinding.rbac.authorization.k8s.io/teacher serviceaccount/default serviceaccount/teacher" {
			return fmt.Errorf("the namespace has %s", got)
		}
		return nil
	})
}
