package kind

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podschool/podschool/internal/await"
)

const (
	metricsImage     = "registry.k8s.io/metrics-server/metrics-server:v0.8.1"
	metricsPullLimit = 2 * time.Minute
)

//go:embed metrics-server.yaml
var metricsManifest []byte

func installMetrics(ctx context.Context, e engine, node, arch string) error {
	if err := provideMetricsImage(ctx, e, node, arch); err != nil {
		return err
	}
	_, err := e.feed(ctx, metricsManifest, "exec", "-i", node, "kubectl", "--kubeconfig=/etc/kubernetes/admin.conf", "create", "-f", "-")
	return err
}

func provideMetricsImage(ctx context.Context, e engine, node, arch string) error {
	var loadErr error
	if _, err := e.imageArch(ctx, metricsImage); err == nil {
		if loadErr = copyImage(ctx, e, metricsImage, node, arch); loadErr == nil {
			return nil
		}
	}
	// The kubelet would pull it too, but would retry in silence.
	ctx, cancel := await.Within(ctx, metricsPullLimit)
	defer cancel()
	if _, err := e.run(ctx, "exec", node, "crictl", "pull", metricsImage); err != nil {
		return fmt.Errorf("%w: %w", errNodePull, errors.Join(errors.New(lastLine(err)), loadErr))
	}
	return nil
}

func copyImage(ctx context.Context, e engine, image, node, arch string) error {
	saved, err := e.run(ctx, "save", image)
	if err != nil {
		return err
	}
	archive, err := singlePlatform(saved, image, arch)
	if err != nil {
		return fmt.Errorf("%s's copy is of no use: %w", e, err)
	}
	// The node unpacks it on first use, with whichever snapshotter it has.
	_, err = e.feed(ctx, archive, "exec", "-i", node, "ctr", "--namespace=k8s.io", "images", "import", "--no-unpack", "-")
	return err
}

// singlePlatform rewrites a saved image without its index. From Docker's containerd
// store, that names platforms whose layers were never pulled, and a node refuses it.
func singlePlatform(saved []byte, image, arch string) ([]byte, error) {
	tag, err := name.NewTag(image)
	if err != nil {
		return nil, err
	}
	content, err := tarball.Image(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(saved)), nil }, &tag)
	if err != nil {
		return nil, err
	}
	config, err := content.ConfigFile()
	if err != nil {
		return nil, err
	}
	if config.Architecture != arch {
		return nil, fmt.Errorf("it is for %s, and the nodes are %s", config.Architecture, arch)
	}
	var archive bytes.Buffer
	err = tarball.Write(tag, content, &archive)
	return archive.Bytes(), err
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
