//go:build kind

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	stats "k8s.io/kubelet/pkg/apis/stats/v1alpha1"
)

// A hostedClass is deployed on a playground, whose kubectl is its administrator's.
type hostedClass struct {
	learner
	admin      learner
	kubeconfig string
	ssh        []string
	code       string
	knownHosts string
}

// runProgram runs a program of the host, which must succeed. If stdin is not empty, it names the file to read.
func (l learner) runProgram(stdin string, args ...string) string {
	l.t.Helper()
	command := exec.Command(args[0], args[1:]...)
	if stdin != "" {
		file, err := os.Open(stdin)
		l.must(err)
		defer file.Close()
		command.Stdin = file
	}
	out, err := command.CombinedOutput()
	if err != nil {
		l.t.Fatalf("%q: %v\n%s", args, err, out)
	}
	return string(out)
}

func newHostedClass(t *testing.T) *hostedClass {
	admin := newLearner(t, "kind")
	admin.run(0, "playground", "--workers", "2", "--detach")
	for node := range strings.FieldsSeq(admin.containers()) {
		if strings.Contains(admin.runProgram("", "docker", "inspect", "--format", "{{.Name}}", node), "worker") {
			admin.runProgram("../bin/image.tar", "docker", "exec", "-i", node, "ctr", "--namespace=k8s.io", "images", "import", "-")
		}
	}
	c := &hostedClass{learner: newLearner(t, "embedded"), admin: admin}
	kubeconfig := c.read(admin.status().Kubeconfig)
	c.kubeconfig = c.write("kubeconfig", kubeconfig)
	c.knownHosts = filepath.Join(t.TempDir(), "known_hosts")
	return c
}

func (c *hostedClass) deploy(flags ...string) {
	out := c.run(0, append([]string{"class", "deploy", "--kubeconfig", c.kubeconfig, "--node-port", "--seats", "4", "--name", "March"}, flags...)...)
	c.expect(out, "Deploying to namespace", "They are enforced")
	match := regexp.MustCompile(`Learners run +ssh (.*)\nThe join code +(\S+)`).FindStringSubmatch(out)
	if match == nil {
		c.t.Fatal(out)
	}
	c.ssh = strings.Fields(match[1])
	c.code = match[2]
}

// connect takes the host's key the first time, and refuses any other after that.
func (c *hostedClass) connect(name string) terminal {
	key := filepath.Join(filepath.Dir(c.knownHosts), name)
	if _, err := os.Stat(key); err != nil {
		c.runProgram("", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
	}
	command := exec.Command("ssh", append([]string{
		"-F", "none", "-i", key, "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + c.knownHosts,
	}, c.ssh...)...)
	command.Env = []string{"TERM=xterm-256color"}
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return c.onTerminal(command, 160, 48)
}

func (c *hostedClass) join(name string, parts ...string) terminal {
	screen := c.connect(name)
	screen.press("", "Join code:")
	screen.press(c.code+enter, `This is "March"`)
	screen.press("y"+enter, "Your name:")
	screen.press(name+enter, parts...)
	return screen
}

// inContainer runs a script in the container seat or shell of a seat, whatever its exit code.
func (c *hostedClass) inContainer(seat int, container, script string) string {
	c.t.Helper()
	return c.admin.run(0, "kubectl", "-n", "podschool", "exec", fmt.Sprintf("seat-%d-0", seat), "-c", container, "--", "bash", "-c", "exec 2>&1\n"+script+"\ntrue")
}

func (c *hostedClass) inShell(seat int, script string) string {
	c.t.Helper()
	return c.inContainer(seat, "shell", script)
}

func (c *hostedClass) timed(what string, do func()) {
	began := time.Now()
	do()
	c.t.Logf("%s: %.1f s", what, time.Since(began).Seconds())
}

// usage waits for a sample of a pod's usage that is newer than after. The kubelet takes one every 10 to 15 s.
func (c *hostedClass) usage(pod string, after time.Time) stats.PodStats {
	var found stats.PodStats
	node := c.admin.kubectl("-n podschool get pod " + pod + " -o jsonpath={.spec.nodeName}")
	c.eventually(func() error {
		var summary stats.Summary
		c.must(json.Unmarshal([]byte(c.admin.kubectl("get --raw /api/v1/nodes/"+node+"/proxy/stats/summary")), &summary))
		for _, sample := range summary.Pods {
			if sample.PodRef.Name == pod && sample.CPU != nil && sample.Memory != nil && sample.CPU.Time.After(after) {
				found = sample
				return nil
			}
		}
		return fmt.Errorf("no count of %s since %s", pod, after)
	})
	return found
}

// logUsage logs the memory and CPU usage that docs/hosting.md quotes.
func (c *hostedClass) logUsage(what, pod string) {
	first := c.usage(pod, time.Now())
	last := c.usage(pod, first.CPU.Time.Add(10*time.Second))
	before := time.Duration(*first.CPU.UsageCoreNanoSeconds)
	after := time.Duration(*last.CPU.UsageCoreNanoSeconds)
	interval := last.CPU.Time.Sub(first.CPU.Time.Time)
	percent := 100 * (after - before).Seconds() / interval.Seconds()
	c.t.Logf("%s: a working set of %d MB, %d MB of it anonymous; %.1f s of CPU so far, and now %.1f%% of a core", what,
		*last.Memory.WorkingSetBytes/1e6, *last.Memory.RSSBytes/1e6, before.Seconds(), percent)
}

func (c *hostedClass) allPassed() {
	c.t.Helper()
	c.eventually(func() error {
		return contains(c.try("", "class", "report").stdout, "1,Ada,,true,stuck-namespace,done", "2,Li,,true,stuck-namespace,done", "3,Grace,,true,stuck-namespace,done", "Graded by the class")
	})
}

const (
	classPod     = "app.kubernetes.io/name=podschool-class"
	labObjective = "Namespace legacy is gone"
	fixCommand   = `kubectl -n legacy patch configmap ledger -p '{"metadata":{"finalizers":null}}'` + enter
)

// TestHostedClassOnKind needs the image, which `make test-hosted` builds.
func TestHostedClassOnKind(t *testing.T) {
	c := newHostedClass(t)
	c.expect(c.run(2, "class", "deploy", "--kubeconfig", c.kubeconfig, "-n", "default"), "podschool did not make it")
	c.deploy()
	c.run(0, "class", "assign", "stuck-namespace", "--variant", "configmap-finalizer")

	var screens []terminal
	for i, name := range []string{"Ada", "Li", "Grace"} {
		var screen terminal
		c.timed("a first visit, until its screen", func() { screen = c.join(name, fmt.Sprintf("you are %s, seat %d", name, i+1)) })
		if i == 0 {
			c.logUsage("a seat with no lab", "seat-1-0")
		}
		screen.press(enter, labObjective, "Not running")
		c.timed("the lab's start", func() { screen.press(enter, labObjective, "(lab) $") })
		c.logUsage("a seat in the lab", fmt.Sprintf("seat-%d-0", i+1))
		screens = append(screens, screen)
	}
	c.logUsage("the class's own pod", c.admin.kubectl("-n podschool get pod -l "+classPod+" -o jsonpath={.items[0].metadata.name}"))
	c.expect(c.admin.kubectl("-n podschool get pods -l podschool.test/seat -o jsonpath={..nodeName}"), "worker-1", "worker-2")
	c.checkIsolation()
	screens[0].press("echo $PODSCHOOL_IN_SANDBOX; sleep 99"+enter, "/home/learner/sandbox")
	screens[0].press(ctrlC+"echo ended-$?"+enter, "ended-130")
	screens[0].press("echo on-tty-$((6*7)) >/dev/tty; nano; echo left-$?"+enter, "GNU nano")
	screens[0].press("\x18", "on-tty-42", "left-0")
	c.tryToForge()
	c.checkNetwork()
	screens[2] = c.connect("Grace")
	screens[2].press("", "you are Grace")
	screens[2].press(enter, labObjective, "(lab) $")

	screens[0].press("kubectl create configmap before-the-drop"+enter, "before-the-drop created")
	c.must(screens[0].process.Process.Kill())
	c.timed("a visit to a seat that runs", func() {
		screens[0] = c.connect("Ada")
		screens[0].press("", "you are Ada")
	})
	screens[0].press(enter, labObjective, "(lab) $")
	screens[0].press("kubectl get configmaps -o name"+enter, "configmap/before-the-drop")

	watcher := c.open(170, 52, "class", "watch", "2")
	screens[1].press("", "Your instructor is watching")
	screens[1].press("echo seen-$((6*7))"+enter, "seen-42")
	watcher.press("", "The screen of seat 2: Li", "seen-42")
	watcher.press(escape, "3 of 3 have joined")

	for _, screen := range screens {
		screen.press(fixCommand, "Passed.")
	}
	c.allPassed()

	// A worker has capacity for two seats, or for one beside the class's own pod.
	c.join("Unlucky", "no node of the cluster can take it", "Insufficient memory").press(ctrlC, "closed")
	c.join("Late", "The class is full")
	c.awaitStatus("Seat 4, Unlucky", "Insufficient memory", "--seat-requests")
	c.run(0, "class", "remove", "4", "--yes")
	c.admin.awaitOutput("-n podschool get persistentvolumeclaim seat-4", "NotFound")

	c.admin.kubectl("-n podschool delete pod seat-1-0")
	screens[0].press("", "your progress is kept")
	c.admin.kubectl("-n podschool delete pod -l " + classPod)
	screens[1].press("", "closed")
	c.allPassed()
	c.connect("Ada").press("", "you are Ada", "read, 1 of")
	c.connect("Li").press("", "you are Li", "read, 1 of")
	c.checkSharedFiles()
	c.examOutlivesItsPod()

	c.expect(c.run(0, "class", "undeploy", "--kubeconfig", c.kubeconfig), "still writes them")
	left := c.admin.kubectl("-n podschool get all,networkpolicies,roles,rolebindings,podtemplates,quota -o name")
	if left != "" {
		t.Errorf("undeploy left %s", left)
	}
	c.allPassed()
	c.deploy()
	c.timed("a visit to a seat that was stopped", func() { c.connect("Grace").press("", "you are Grace", "read, 1 of") })
	c.allPassed()
	c.run(2, "class", "undeploy", "--kubeconfig", c.kubeconfig, "--purge")
	c.run(0, "class", "undeploy", "--kubeconfig", c.kubeconfig, "--purge", "--yes")
	c.admin.awaitOutput("get namespace podschool", "NotFound")
	c.hostAsAGuest()
}

func (c *hostedClass) checkIsolation() {
	c.expect(c.inShell(1, "id -u; ls /var/run/secrets; touch /usr/x"), "10001", "No such file", "Read-only file system")
	for _, request := range []string{"list pods -n kube-system", "create statefulsets -n default", "get secrets -n podschool", "list nodes"} {
		c.admin.run(1, strings.Fields("kubectl auth can-i --as system:serviceaccount:podschool:gateway "+request)...)
	}
	c.admin.expect(c.admin.run(1, strings.Fields("kubectl -n podschool run root --dry-run=server --image podschool:local")...), `violates PodSecurity "restricted`)
}
