package e2e

import (
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podschool/podschool/internal/sim"
)

// releaseGate keeps a new pod from being Ready until the test says so, which leaves the controller no choice of order.
const releaseGate = "podschool.test/released"

func compareRollouts(t comparison) {
	rollouts := map[string]sim.Rollout{
		"defaults":       {Replicas: 6, MaxSurge: intstr.Parse("25%"), MaxUnavailable: intstr.Parse("25%")},
		"surge-only":     {Replicas: 3, MaxSurge: intstr.Parse("2"), MaxUnavailable: intstr.Parse("0")},
		"rounds-to-zero": {Replicas: 2, MaxSurge: intstr.Parse("0"), MaxUnavailable: intstr.Parse("10%")},
		"all-at-once":    {Replicas: 2, MaxSurge: intstr.Parse("1"), MaxUnavailable: intstr.Parse("5")},
	}
	var manifests []string
	for name, r := range rollouts {
		manifests = append(manifests, rollingDeployment(name, r))
	}
	t.create(manifests...)
	for name, r := range rollouts {
		t.followRollout(name, r)
	}

	still := sim.Rollout{Replicas: 1, MaxSurge: intstr.Parse("0"), MaxUnavailable: intstr.Parse("0")}
	_, err := still.Stages()
	got := t.try(rollingDeployment("still", still), "kubectl", "-n", t.namespace, "create", "-f", "-")
	if err == nil || contains(got.stderr, "may not be 0") != nil {
		t.t.Errorf("with no leeway the model says %v, and the cluster %+v", err, got)
	}
}

func rollingDeployment(name string, r sim.Rollout) string {
	return fmt.Sprintf(`---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s}, spec: {replicas: %d, selector: {matchLabels: {app: %[1]s}},
  strategy: {rollingUpdate: {maxSurge: %[3]s, maxUnavailable: %s}},
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}}}`,
		name, r.Replicas, r.MaxSurge.String(), r.MaxUnavailable.String())
}

// followRollout checks that each change of the two ReplicaSets is the model's next stage.
func (t comparison) followRollout(name string, r sim.Rollout) {
	stages, err := r.Stages()
	t.must(err)
	ctx := t.t.Context()
	apps := t.api.AppsV1()
	sets := t.watching(apps.ReplicaSets(t.namespace).Watch(ctx, labelled(name)))
	until(t, sets, func(old *appsv1.ReplicaSet) bool { return int(old.Status.AvailableReplicas) == r.Replicas })
	_, err = apps.Deployments(t.namespace).Patch(ctx, name, types.MergePatchType,
		fmt.Appendf(nil, `{"spec": {"template": {"spec": {"readinessGates": [{"conditionType": %q}]}}}}`, releaseGate), metav1.PatchOptions{})
	t.must(err)
	for step, want := range stages[1:] {
		before := stages[step]
		if want.NewReady > before.NewReady {
			t.eventually(func() error { return t.releaseOnePod(name) })
		}
		got := before
		until(t, sets, func(set *appsv1.ReplicaSet) bool {
			if set.Spec.Template.Spec.ReadinessGates == nil {
				got.Old = int(*set.Spec.Replicas)
			} else {
				got.New = int(*set.Spec.Replicas)
				got.NewReady = int(set.Status.AvailableReplicas)
			}
			return got != before
		})
		if got != want {
			t.t.Fatalf("%s went from %+v to %+v, and the model to %+v", name, before, got, want)
		}
	}
}

func (t comparison) releaseOnePod(app string) error {
	pods := t.api.CoreV1().Pods(t.namespace)
	list, err := pods.List(t.t.Context(), labelled(app))
	if err != nil {
		return err
	}
	for _, pod := range list.Items {
		if pod.Spec.ReadinessGates != nil && hasCondition(&pod, corev1.ContainersReady) && !hasCondition(&pod, releaseGate) {
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: releaseGate, Status: corev1.ConditionTrue})
			_, err := pods.UpdateStatus(t.t.Context(), &pod, metav1.UpdateOptions{})
			return err
		}
	}
	return errors.New("no new pod waits at the gate")
}
