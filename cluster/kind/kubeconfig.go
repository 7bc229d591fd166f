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
func (c creation) connect(ctx context.Context) error {
	c.Progress("Connecting to the API server")
	admin, err := clientcmd.LoadFromFile(c.adminKubeconfig())
	if err != nil {
		return err
	}
	endpoint := admin.Clusters[admin.CurrentContext]
	key, err := provider{}.CAKey(ctx, c.Dir)
	if err != nil {
		return err
	}
	ca, err := pki.ParseAuthority(pki.Pair{Cert: endpoint.CertificateAuthorityData, Key: key})
	if err != nil {
		return err
	}
	if err := blueprint.WriteKubeconfigs(c.Dir, endpoint.Server, ca); err != nil {
		return err
	}
	if err := os.Remove(c.adminKubeconfig()); err != nil {
		return err
	}
	return reachAPIServer(ctx, c.Dir, strings.TrimPrefix(endpoint.Server, "https://"))
}
