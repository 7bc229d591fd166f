package kubectl

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/cmd"
)

// judge gives the guard's verdict on a command line, and runs nothing.
func judge(t *testing.T, cluster, line string) error {
	t.Helper()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	t.Setenv("KUBECONFIG", kubeconfig)
	text := `{clusters: [{name: podschool, cluster: {}}], contexts: [{name: lab, context: {cluster: "` + cluster + `"}}], current-context: lab}`
	if err := os.WriteFile(kubeconfig, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	command, args, err := cmd.NewKubectlCommand(cmd.KubectlOptions{IOStreams: genericiooptions.NewTestIOStreamsDiscard()}).Find(strings.Fields(line))
	if err == nil {
		err = command.ParseFlags(args)
	}
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return confine(command, command.Flags().Args())
}

func TestAScriptsKubectlReachesOnlyItsClusterAndItsFolder(t *testing.T) {
	for _, line := range []string{
		"apply -f release/", "patch --local -f - -o yaml -p {}", "get pods -o go-template={{.kind}}",
		"replace --raw /api/v1/namespaces/legacy/finalize?dryRun=All -f -", "config set-context shop --cluster=podschool --user=learner",
		"create configmap a --from-file=a,b=c/d", "create secret tls a --cert=a --key=b", "top pod --sort-by=cpu",
		"certificate approve ada", "config set users.ada.client-certificate-data YQ==", "config set users.ada.client-key-data YQ==",
	} {
		if err := judge(t, "podschool", line); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	for _, line := range []string{
		"create -f ../a", "create -f a,/b", "patch --local -f /a", "apply -f https://example.test/a", "create --raw /api -f ../a",
		"apply -k ..", "apply -k .", "kustomize .", "create --edit -f a", "edit pod a", "diff -f a", "cp a b:c", "proxy", "port-forward a 80",
		"create configmap a --from-file=../a", "create configmap a --from-file=a,b=/b", "create secret generic a --from-env-file=/a=b",
		"create secret tls a --cert=/a --key=b", "create secret tls a --cert=a --key=../b", "patch pod a --patch-file=a",
		"get pods -o go-template-file=a", "get pods -o JSONPATH-FILE=a", "get pods -o custom-columns-file=a", "get pods --template=a",
		"get pods --kubeconfig=a", "get pods --server=a", "get pods --cache-dir=a", "get pods --profile-output=a", "get pods --cluster=other",
		"config view", "config set-cluster a", "config set-credentials a",
		"config set", "config set clusters.podschool.server a", "config set users.a.client-key a", "config set users.a.exec.command a",
		"config set users.a.exec.client-key-data a", "config set users.a.tokenFile users.a.client-key-data", "certificate approve -f ../a",
		"get --raw /api/v1/nodes/a/proxy/pods", "get --raw /api/v1/nodes/a/%70roxy", "get --raw https://example.test/",
	} {
		if judge(t, "podschool", line) == nil {
			t.Errorf("%s is allowed", line)
		}
	}
	if err := judge(t, "", "get pods"); err == nil || !strings.Contains(err.Error(), "only the lab's cluster") {
		t.Errorf("a context with no cluster: %v", err)
	}
}
