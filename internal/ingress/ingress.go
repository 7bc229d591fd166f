// Package ingress installs the course's ingress controller, with Gateway API's CRDs. Its program is in the course app.
package ingress

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp/routing"
)

const (
	timeout = 3 * time.Minute
	// ClassName is that of the IngressClass and of the GatewayClass.
	ClassName = "podschool"
)

//go:generate ./copy-crds

//go:embed controller.yaml gateway-api/*.yaml
var manifests embed.FS

var gatewayClasses = schema.GroupVersionResource{Group: "gateway.networking.k8s.io", Version: "v1", Resource: "gatewayclasses"}

// Install creates the objects on the cluster in dir, and does not wait for the controller's pod.
func Install(ctx context.Context, dir string) error {
	ctx, cancel := await.Within(ctx, timeout)
	defer cancel()
	typed, config, err := blueprint.Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	files, _ := fs.Glob(manifests, "gateway-api/*.yaml") // Nothing fails on embedded files, here and below.
	var creations errgroup.Group
	for _, name := range append(files, "controller.yaml") {
		text, _ := manifests.ReadFile(name)
		creations.Go(func() error { return blueprint.CreateAll(ctx, client, bytes.NewReader(text)) })
	}
	if err := creations.Wait(); err != nil {
		return fmt.Errorf("installing the ingress controller: %w", err)
	}
	if err := await.Success(ctx, func() error { return discovered(typed.Discovery(), len(files)) }); err != nil {
		return fmt.Errorf("installing the ingress controller: %w", err)
	}
	// The API server holds a create back for two seconds while its CRD is new, but not an apply.
	class := fmt.Appendf(nil, `{"apiVersion": %q, "kind": "GatewayClass", "metadata": {"name": %q}, "spec": {"controllerName": %q}}`,
		gatewayClasses.GroupVersion(), ClassName, routing.ControllerName)
	return await.Success(ctx, func() error {
		_, err := client.Resource(gatewayClasses).Patch(ctx, ClassName, types.ApplyPatchType, class, metav1.PatchOptions{FieldManager: "podschool"})
		return err
	})
}

// discovered fails until kubectl would find each of Gateway API's kinds. A CRD is listed some time after it is created.
func discovered(client discovery.DiscoveryInterface, want int) error {
	_, lists, err := client.ServerGroupsAndResources()
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return err
	}
	kinds := map[string]bool{}
	for _, list := range lists {
		if list.GroupVersion != gatewayClasses.GroupVersion().String() {
			continue
		}
		for _, resource := range list.APIResources {
			kinds[resource.Kind] = true
		}
	}
	if len(kinds) < want {
		return fmt.Errorf("the API server lists %d of Gateway API's %d kinds", len(kinds), want)
	}
	return nil
}

// InstallAndWait returns once the controller serves, and Ingresses have an address to get.
func InstallAndWait(ctx context.Context, dir string) error {
	if err := Install(ctx, dir); err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, timeout)
	defer cancel()
	client, _, err := blueprint.Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		return err
	}
	return await.Success(ctx, func() error {
		controller, err := client.AppsV1().Deployments(routing.Namespace).Get(ctx, routing.IngressService, metav1.GetOptions{})
		if err != nil {
			return err
		}
		service, err := client.CoreV1().Services(routing.Namespace).Get(ctx, routing.IngressService, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if controller.Status.ReadyReplicas == 0 || len(service.Status.LoadBalancer.Ingress) == 0 {
			return errors.New("the ingress controller is not Ready")
		}
		return nil
	})
}
