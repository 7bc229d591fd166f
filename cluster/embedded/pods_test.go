//go:build kind

package embedded_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/embedded"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

func TestMain(m *testing.M) {
	embedded.Main()
	m.Run()
}

// BenchmarkTwoHundredPods times a Deployment, from its creation until all its pods are Ready, on a fresh cluster of three workers.
func BenchmarkTwoHundredPods(b *testing.B) {
	var times []float64
	for b.Loop() {
		times = append(times, secondsToPods(b, 200))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Sorted(slices.Values(times))[len(times)/2], "pods-s")
}

func secondsToPods(b *testing.B, replicas int32) float64 {
	provider := embedded.New()
	dir := filepath.Join(b.TempDir(), "cluster")
	defer func() {
		if err := provider.Delete(context.Background(), dir); err != nil {
			b.Error(err)
		}
	}()
	if err := provider.Create(b.Context(), cluster.Spec{Dir: dir, Workers: 3, Progress: func(string) {}}); err != nil {
		b.Fatal(err)
	}
	client, _, err := blueprint.Connect(cluster.Kubeconfig(dir))
	if err != nil {
		b.Fatal(err)
	}
	ctx, cancel := await.Within(b.Context(), 5*time.Minute)
	defer cancel()
	deployments := client.AppsV1().Deployments("default")
	labels := map[string]string{"app": "web"}
	began := time.Now()
	_, err = deployments.Create(ctx, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "web"}, Spec: appsv1.DeploymentSpec{
		Replicas: &replicas, Selector: &metav1.LabelSelector{MatchLabels: labels},
		Template: corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{Labels: labels},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "web", Image: "podschool.test/web:1.0"}}},
		},
	}}, metav1.CreateOptions{})
	if err != nil {
		b.Fatal(err)
	}
	err = await.Success(ctx, func() error {
		web, err := deployments.Get(ctx, "web", metav1.GetOptions{})
		if err != nil {
			return err
		}
		if web.Status.ReadyReplicas < replicas {
			return fmt.Errorf("%d pods are Ready", web.Status.ReadyReplicas)
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	return time.Since(began).Seconds()
}
