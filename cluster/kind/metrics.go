package kind

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/plain"
)

const (
	metricsImage       = "registry.k8s.io/metrics-server/metrics-server:v0.8.1"
	metricsPullTimeout = 2 * time.Minute
)

//go:embed metrics-server.yaml
var metricsManifest []byte

func installMetrics(ctx context.Context, e engine, node, arch string) error {
	if err := provideMetricsImage(ctx, e, node, arch); err != nil {
		return err
	}
	_, err := e.runWithInput(ctx, metricsManifest, "exec", "-i", node, "kubectl", "--kubeconfig=/etc/kubernetes/admin.conf", "create", "-f", "-")
	return err
}

// provideMetricsImage copies the image from the engine to the node. If that fails, the node pulls it.
func provideMetricsImage(ctx context.Context, e engine, node, arch string) error {
	loadErr := e.copyToNode(ctx, node, metricsImage, arch)
	if loadErr == nil {
		return nil
	}
	// The kubelet would pull it too, but would retry in silence.
	ctx, cancel := await.Within(ctx, metricsPullTimeout)
	defer cancel()
	if _, err := e.run(ctx, "exec", node, "crictl", "pull", metricsImage); err != nil {
		return fmt.Errorf("%w: %w", errNodePull, errors.Join(errors.New(plain.FirstLine(err)), loadErr))
	}
	return nil
}

func awaitMetrics(ctx context.Context, client kubernetes.Interface, nodes int) error {
	return await.Success(ctx, func() error {
		answer, err := client.CoreV1().RESTClient().Get().AbsPath("/apis/metrics.k8s.io/v1beta1/nodes").DoRaw(ctx)
		if err != nil {
			return err
		}
		var measured metav1.PartialObjectMetadataList
		if err := json.Unmarshal(answer, &measured); err != nil {
			return err
		}
		if len(measured.Items) < nodes {
			return fmt.Errorf("%d of %d nodes have metrics", len(measured.Items), nodes)
		}
		return nil
	})
}
