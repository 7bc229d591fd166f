package embedded

import (
	"context"
	"net"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apiserver/pkg/server/egressselector"
	controlplane "k8s.io/kubernetes/pkg/controlplane/apiserver"

	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
)

// egressSocket is where the supervisor serves the proxy into the pod network.
const egressSocket = "egress"

// egressConfig sends all that the API server dials, but etcd, into the pod network.
// "controlplane" is how it reaches a webhook that is given by URL.
const egressConfig = `
apiVersion: apiserver.k8s.io/v1beta1
kind: EgressSelectorConfiguration
egressSelections:
  - {name: cluster, connection: {proxyProtocol: HTTPConnect, transport: {uds: {udsName: %[1]q}}}}
  - {name: controlplane, connection: {proxyProtocol: HTTPConnect, transport: {uds: {udsName: %[1]q}}}}
`

// replaceEgressDialers swaps the dialers that upstream makes from egressConfig, whose errors
// name the proxy and its socket. No flag or option takes a dialer.
func replaceEgressDialers(config *controlplane.Config, socket string) {
	dial := func(ctx context.Context, _, address string) (net.Conn, error) {
		return podnet.DialEgress(ctx, socket, address)
	}
	// Webhooks, aggregated APIs and the kubelet client hold this pointer, and have yet to look their dialer up.
	*config.Generic.EgressSelector = *egressselector.NewEgressSelectorWithMap(map[egressselector.EgressType]utilnet.DialFunc{
		egressselector.Cluster:      dial,
		egressselector.ControlPlane: dial,
	})
	config.ProxyTransport.DialContext = dial
}
