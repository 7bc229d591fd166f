package kind

import (
	"context"
	"os"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/pki"
)

// connect replaces kind's kubeconfig with podschool's own, and makes sure that the API server can be reached.
func (b creation) connect(ctx context.Context) error {
	b.Progress("Connecting to the API server")
	admin, err := clientcmd.LoadFromFile(b.adminKubeconfig())
	if err != nil {
		return err
	}
	endpoint := admin.Clusters[admin.CurrentContext]
	key, err := b.engine.run(ctx, "exec", controlPlaneContainer(b.Dir), "cat", "/etc/kubernetes/pki/ca.key")
	if err != nil {
		return err
	}
	ca, err := pki.ParseAuthority(pki.Pair{Cert: endpoint.CertificateAuthorityData, Key: key})
	if err != nil {
		return err
	}
	if err := blueprint.WriteKubeconfigs(b.Dir, endpoint.Server, ca); err != nil {
		return err
	}
	if err := os.Remove(b.adminKubeconfig()); err != nil {
		return err
	}
	return reachAPIServer(ctx, b.Dir, strings.TrimPrefix(endpoint.Server, "https://"))
}
