package e2e

import (
	"os"
	"testing"
)

// deployObjects kills the command once everything is applied, and returns its stderr.
// The class's pod never runs, since no node has its image.
func (l learner) deployObjects(args ...string) string {
	l.t.Helper()
	command := l.command(append([]string{"class", "deploy"}, args...)...)
	stderr, err := command.StderrPipe()
	l.must(err)
	l.must(command.Start())
	defer kill(command)
	return l.readUntil(stderr, "Waiting for the class", command)
}

// classSettings are the images, the quota of pods and of volumes, and the entrance of the class in the namespace spring.
func (l learner) classSettings() string {
	return l.kubectl("-n spring get deployment/class podtemplate/seat -o jsonpath={..image}") + " " +
		l.kubectl("-n spring get quota class -o jsonpath={.spec.hard.pods}/{.spec.hard.persistentvolumeclaims}") + " " +
		l.kubectl("-n spring get service entrance -o jsonpath={.spec.type}:{.spec.ports[*].port}")
}

func TestPrintingLeavesTheHomeFreeAndServingKeepsItsFlags(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	teacher.expect(teacher.run(2, "class", "deploy")+teacher.run(2, "class", "undeploy"), "never uses your current context")
	teacher.run(0, "class", "deploy", "--print", "--image", "example.com/school:1", "-n", "spring")
	teacher.expect(teacher.run(0, "class", "deploy", "--print", "--seats", "7"), `image: "example.com/school:1"`, `namespace: "spring"`, `pods: "8"`, "private keys")
	teacher.expect(teacher.run(2, "class", "board"), "has no address yet")

	server, first := teacher.serveWith("--listen", "127.0.0.1:0", "--address", "class.example.com:443", "--name", "March")
	teacher.expect(teacher.run(0, "class", "board")+teacher.run(0, "class", "report"), "March", "seat,name")
	teacher.expect(teacher.run(2, "class", "deploy", "--print"), "serves itself")
	kill(server)
	server, second := teacher.serveWith("--name", "April")
	if second != first {
		t.Errorf("the code was %s, and is %s", first, second)
	}
	kill(server)
	_, third := teacher.serveWith("--address", "")
	teacher.expect(third+teacher.run(0, "class", "board"), "127.0.0.1:", "April")
}

func TestEachDeployKeepsWhatItsFlagsLeaveOut(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	admin := newLearner(t, "embedded")
	printed := teacher.try("", "class", "deploy", "--print", "-n", "spring", "--image", "example.com/school:1", "--seats", "5", "--name", "March", "--node-port", "--ssh-port", "31022")
	admin.run(0, "playground", "--workers", "0", "--detach")
	applied := admin.try(printed.stdout, "kubectl", "apply", "-f", "-")
	if applied.code != 0 || contains(applied.stderr, "PodSecurity") == nil {
		t.Fatal(applied)
	}
	admin.awaitOutput("-n spring get pods -o name", "pod/class-") // So admission and the quota accepted it.
	cluster := "--kubeconfig=" + admin.status().Kubeconfig
	const (
		first  = "example.com/school:1 example.com/school:1 example.com/school:1 "
		second = "example.com/school:2 example.com/school:2 example.com/school:2 "
	)

	admin.kubectl(`-n spring patch quota class -p {"spec":{"hard":{"pods":"50"}}}`)
	teacher.expect(teacher.deployObjects(cluster, "--idle", "1h", "--address", "localhost"), "namespace spring", `--name "March"`)
	teacher.expect(admin.classSettings(), first+"50/6 NodePort:31022 30443")
	teacher.expect(teacher.run(2, "class", "serve"), "has a hosted class")
	teacher.expect(teacher.run(0, "class", "deploy", "--print", "--seats", "9"), `pods: "50"`, `persistentvolumeclaims: "10"`, "--idle 1h")

	// Earlier releases kept no record, in the cluster or in the home.
	admin.kubectl("-n spring annotate secret class podschool.test/plan-")
	teacher.must(os.RemoveAll(teacher.state("class/pending")))
	teacher.must(os.Remove(teacher.state("class/plan.json")))
	teacher.expect(teacher.run(2, "class", "deploy", "--print", "--seats", "9"), "kept no record")
	teacher.expect(teacher.run(0, "class", "deploy", "--print", cluster), `image: "example.com/school:1"`, `pods: "50"`)
	teacher.expect(teacher.deployObjects(cluster, "--seats", "8", "--image", "example.com/school:2"), "--idle 1h", `--address "localhost"`)
	teacher.expect(admin.classSettings(), second+"50/9 NodePort:31022 30443")

	admin.expect(admin.run(2, "class", "undeploy", cluster, "-n", "default", "--purge", "--yes"), "Undeploying from namespace default", "did not make it")
	teacher.expect(teacher.run(0, "class", "undeploy", cluster), "namespace spring")
	left := admin.kubectl("-n spring get deployments,services,pods,roles,quota,networkpolicies,pvc -o name")
	if left != "persistentvolumeclaim/class\n" {
		t.Errorf("undeploy left %s", left)
	}
	admin.expect(admin.deployObjects(cluster, "-n", "spring", "--node-port=false"), "another home", `--name "March"`, "--idle 1h", `--address "localhost"`)
	admin.expect(admin.classSettings(), second+"50/9 LoadBalancer:31022 7443")
}

func TestADeployAsAGuestTouchesOnlyItsOwn(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	admin := newLearner(t, "embedded")
	admin.run(0, "playground", "--workers", "0", "--detach")
	cluster := "--kubeconfig=" + admin.status().Kubeconfig
	teacher.expect(teacher.run(2, "class", "deploy", cluster, "-n", "team", "--existing-namespace"), "there is no namespace team")
	admin.kubectl("create namespace team")
	admin.kubectl("-n team create serviceaccount gateway")
	teacher.expect(teacher.run(2, "class", "deploy", cluster, "-n", "team"), "--existing-namespace")
	teacher.expect(teacher.run(2, "class", "deploy", cluster, "-n", "team", "--existing-namespace"), "ServiceAccount gateway", "nothing was changed")
	admin.kubectl("-n team delete serviceaccount gateway")
	admin.kubectl("-n team create secret generic theirs")

	teacher.deployObjects(cluster, "-n", "team", "--existing-namespace", "--pull-secret", "registry", "--node-selector", "kubernetes.io/os=linux",
		"--toleration", "pool:noschedule", "--service-annotation", "example.com/subnets=a,b", "--seat-limits", "memory=2Gi")
	teacher.expect(teacher.run(0, "class", "deploy", cluster, "--dry-run", "--pull-secret", ""), `--pull-secret from "registry" to none`)
	teacher.expect(teacher.deployObjects(cluster, "--seats", "9"), "--seats from 30 to 9", `--seat-limits "memory=2Gi"`)
	admin.expect(admin.kubectl("-n team get deployment/class service/entrance -o yaml"), "name: registry", "kubernetes.io/os: linux", "effect: NoSchedule", "example.com/subnets: a,b")
	teacher.expect(teacher.run(2, "class", "deploy", cluster, "--existing-namespace=false"), "did not make it")

	teacher.run(0, "class", "undeploy", cluster, "--purge", "--yes")
	admin.awaitOutput("-n team get pvc", "No resources found")
	left := admin.kubectl("-n team get deployments,services,secrets,roles,rolebindings,networkpolicies,serviceaccounts -o name")
	if left != "secret/theirs\nserviceaccount/default\n" {
		t.Errorf("the purge left %s", left)
	}
}
