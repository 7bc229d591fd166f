package kind

import (
	"context"
	"errors"
	"os"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/pki"
)

func issueKubeconfigs(ctx context.Context, e engine, dir, adminKubeconfig string) error {
	admin, err := clientcmd.LoadFromFile(adminKubeconfig)
	if err != nil {
		return err
	}
	endpoint := admin.Clusters[admin.CurrentContext]
	key, err := e.run(ctx, "exec", controlPlaneContainer(dir), "cat", "/etc/kubernetes/pki/ca.key")
	if err != nil {
		return err
	}
	ca, err := pki.ParseAuthority(pki.Pair{Cert: endpoint.CertificateAuthorityData, Key: key})
	if err != nil {
		return err
	}
	return errors.Join(blueprint.WriteKubeconfigs(dir, endpoint.Server, ca), os.Remove(adminKubeconfig))
}
