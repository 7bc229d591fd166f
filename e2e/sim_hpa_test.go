package e2e

import (
	"fmt"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/podschool/podschool/internal/sim"
)

// compareAutoscalers scales on memory, which uses the same formula as CPU, is stable, and costs nothing to use.
// An idle pod is at 100% of its request here, and each case names the rule that it must meet.
func compareAutoscalers(t comparison) {
	cases := map[string]struct {
		sim.Autoscaler
		pods int
		rule string
	}{
		"formula":   {sim.Autoscaler{Target: 75, Min: 1, Max: 9}, 2, "DesiredWithinRange"},
		"tolerance": {sim.Autoscaler{Target: 95, Min: 1, Max: 9}, 1, "DesiredWithinRange"},
		"rate":      {sim.Autoscaler{Target: 10, Min: 1, Max: 9}, 1, "ScaleUpLimit"},
		"maximum":   {sim.Autoscaler{Target: 25, Min: 1, Max: 2}, 1, "TooManyReplicas"},
		"window":    {sim.Autoscaler{Target: 400, Min: 1, Max: 9, Window: 300}, 2, "ScaleDownStabilized"},
		"minimum":   {sim.Autoscaler{Target: 400, Min: 2, Max: 9}, 3, "TooFewReplicas"},
	}
	var deployments, autoscalers []string
	statuses := map[string]watch.Interface{}
	pods := 0
	for name, c := range cases {
		pods += c.pods
		deployments = append(deployments, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s}, spec: {replicas: %d, selector: {matchLabels: {app: %[1]s}},
			template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0", resources: {requests: {memory: 3Mi}}}]}}}}`, name, c.pods))
		autoscalers = append(autoscalers, fmt.Sprintf(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: %[1]s},
			spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %[1]s}, minReplicas: %d, maxReplicas: %d,
			metrics: [{type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: %d}}}],
			behavior: {scaleDown: {stabilizationWindowSeconds: %d}}}}`, name, c.Min, c.Max, c.Target, c.Window))
		statuses[name] = t.watching(t.api.AutoscalingV2().HorizontalPodAutoscalers(t.namespace).Watch(t.t.Context(), named(name)))
	}
	t.create(deployments...)
	// The model has no pod that is still starting or has no metrics, so wait until the cluster has none either.
	t.kubectl("-n " + t.namespace + " wait deployment --all --for condition=Available --timeout 5m")
	t.eventually(func() error {
		metrics, err := t.api.Discovery().RESTClient().Get().AbsPath("/apis/metrics.k8s.io/v1beta1/namespaces", t.namespace, "pods").DoRaw(t.t.Context())
		if err != nil {
			return err
		}
		if measured := strings.Count(string(metrics), `"usage"`); measured != pods {
			return fmt.Errorf("%d of %d pods have a figure", measured, pods)
		}
		return nil
	})
	t.create(autoscalers...)
	for name, c := range cases {
		status := until(t, statuses[name], func(hpa *autoscalingv2.HorizontalPodAutoscaler) bool { return hpa.Status.DesiredReplicas > 0 }).Status
		current := int(status.CurrentReplicas)
		utilization := int(*status.CurrentMetrics[0].Resource.Current.AverageUtilization)
		// The controller starts its history of recommendations with the current replica count.
		if want := c.Decide(current, utilization, []int{current}).Desired; int(status.DesiredReplicas) != want {
			t.t.Errorf("%s: %d pods at %d%% became %d, and in the model %d", name, current, utilization, status.DesiredReplicas, want)
		}
		t.expect(fmt.Sprint(status.Conditions), c.rule)
	}
}
