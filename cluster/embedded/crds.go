package embedded

import (
	"context"
	"os"
	"path/filepath"
	"strconv"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/await"
)

const crdsDir = "crds"

func writeCRDs(dir clusterDir, manifests []string) error {
	if err := os.MkdirAll(dir.path(crdsDir), 0o700); err != nil {
		return err
	}
	for i, manifest := range manifests {
		if err := os.WriteFile(filepath.Join(dir.path(crdsDir), strconv.Itoa(i)), []byte(manifest), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// installCRDs runs before the controller manager does, whose garbage collector looks for new kinds only every 30 s.
func installCRDs(ctx context.Context, dir clusterDir, config *rest.Config) error {
	client, err := apiextensions.NewForConfig(config)
	if err != nil {
		return err
	}
	files, err := os.ReadDir(dir.path(crdsDir))
	if err != nil {
		return err
	}
	for _, file := range files {
		manifest, err := os.ReadFile(filepath.Join(dir.path(crdsDir), file.Name()))
		if err != nil {
			return err
		}
		if err := installCRD(ctx, client, manifest); err != nil {
			return err
		}
	}
	return nil
}

// installCRD returns once discovery lists the kind.
func installCRD(ctx context.Context, client apiextensions.Interface, manifest []byte) error {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(manifest, &crd); err != nil {
		return err
	}
	if _, err := client.ApiextensionsV1().CustomResourceDefinitions().Create(ctx, &crd, metav1.CreateOptions{}); err != nil {
		return err
	}
	return await.Promptly(ctx, func() error {
		groups, err := restmapper.GetAPIGroupResources(client.Discovery())
		if err != nil {
			return err
		}
		_, err = restmapper.NewDiscoveryRESTMapper(groups).RESTMapping(schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind})
		return err
	})
}
