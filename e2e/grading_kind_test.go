//go:build kind

package e2e

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/blueprint"
)

func TestKindOnlyTheLearnersRealChangesCount(t *testing.T) {
	l := newLearner(t, "kind")
	l.startGradingLab("")

	// A kubelet that starts again, and a new pod of the provisioner, have tokens that did not exist when the lab was handed to the learner.
	l.run(0, "node", "stop", "worker-1")
	l.run(0, "node", "start", "worker-1")
	l.kubectl("-n local-path-storage delete pods --all")
	l.eventually(func() error {
		restarts := l.kubectl("-n shop get pods -o jsonpath={.items[0].status.containerStatuses[0]}")
		return contains(restarts, `"ready":true`, `"restartCount":1`)
	})
	changeNothing(l)
	makeHiddenChanges(l)

	// The API server cannot log this patch, and stores it all the same.
	client, _, err := blueprint.Connect(l.status().Kubeconfig)
	l.must(err)
	patched := client.CoreV1().RESTClient().Patch(types.ApplyPatchType).AbsPath("/api/v1/namespaces/shop/configmaps/keep").Param("fieldManager", "test").
		Body(strings.NewReader("{apiVersion: v1, kind: ConfigMap, metadata: {name: keep}, data: {a: b}}")).Do(t.Context())
	l.must(patched.Error())
	l.expect(l.run(3, "check"), "has lost the result of a request (patch configmaps shop/keep")
}
