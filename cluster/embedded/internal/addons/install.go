package addons

import (
	"context"
	_ "embed"
	"errors"
	"net/netip"
	"strconv"
	"strings"
	"text/template"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	metrics "k8s.io/metrics/pkg/apis/metrics/v1beta1"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

//go:embed objects.yaml
var objects string

// Install creates the add-ons' objects. Their programs run on the control-plane node, at nodeIP.
func Install(ctx context.Context, config *rest.Config, nodeIP netip.Addr) error {
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	values := map[string]string{
		"DNSServer":   podnet.DNSServer,
		"DNSImage":    dnsImage,
		"Provisioner": Provisioner,
		"MetricsPort": strconv.Itoa(MetricsPort),
		"Node":        blueprint.ControlPlane,
		"NodeIP":      nodeIP.String(),
	}
	parsed := template.Must(template.New("").Parse(objects))
	var manifests strings.Builder
	if err := parsed.Execute(&manifests, values); err != nil {
		return err
	}
	for manifest := range strings.SplitSeq(manifests.String(), "\n---\n") {
		var object unstructured.Unstructured
		if err := yaml.Unmarshal([]byte(manifest), &object); err != nil {
			return err
		}
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		// A new API server needs a moment for its namespaces and its range of addresses.
		err := await.Success(ctx, func() error {
			_, err := client.Resource(resource).Namespace(object.GetNamespace()).Create(ctx, &object, metav1.CreateOptions{})
			if apierrors.IsAlreadyExists(err) {
				return nil
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Ready returns nil once names resolve, and discovery has the metrics API. Until then no namespace can be deleted.
func Ready(ctx context.Context, client kubernetes.Interface) error {
	dns, err := client.AppsV1().Deployments(metav1.NamespaceSystem).Get(ctx, "coredns", metav1.GetOptions{})
	if err != nil {
		return err
	}
	if dns.Status.ReadyReplicas == 0 {
		return errors.New("no CoreDNS pod is ready")
	}
	_, groups, err := client.Discovery().ServerGroupsAndResources()
	if err != nil {
		return err
	}
	for _, group := range groups {
		if group.GroupVersion == metrics.SchemeGroupVersion.String() {
			return nil
		}
	}
	return errors.New("the metrics API is not there")
}
