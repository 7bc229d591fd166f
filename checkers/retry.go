package checkers

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

const retryPeriod = 5 * time.Second

// retryRefusedPods has each controller that lacks pods try again now. After many refusals it waits for
// up to 1000 s, so a late fix would never show within a check. Any update ends that wait.
//
// It reports no error: the next round judges the cluster as it is either way.
func (g *Grader) retryRefusedPods(ctx context.Context) {
	s, err := g.newScene(ctx)
	if err != nil {
		return
	}
	for _, o := range slices.Concat(s.list(replicaSets, ""), s.list(statefulSets, ""), s.list(daemonSets, "")) {
		if !s.lacksPods(o) || s.diagnoseAdmission(o) != nil {
			continue
		}
		api := g.dynamic.Resource(s.kinds[o.resource].GroupVersionResource).Namespace(o.GetNamespace())
		for _, value := range []string{`"now"`, "null"} {
			patch := fmt.Appendf(nil, `{"metadata":{"annotations":{"podschool.test/retry":%s}}}`, value)
			_, _ = api.Patch(ctx, o.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
		}
	}
}
