package podnet

import (
	"context"
	"errors"
	"net/netip"

	"github.com/coredns/caddy"
	"github.com/coredns/coredns/plugin"
	coredns "github.com/coredns/coredns/plugin/kubernetes"
	"github.com/coredns/coredns/request"
	"github.com/miekg/dns"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podschool/podschool/internal/await"
)

// The cluster's name server and its zone, as on kind.
const (
	DNSServer = "10.96.0.10"
	Domain    = "cluster.local"
)

// startDNS serves CoreDNS's kubernetes plugin, set up as kubeadm's Corefile does.
func (n *Network) startDNS(ctx context.Context, kubeconfig string) error {
	corefile := caddy.NewTestController("dns", "kubernetes "+Domain+" in-addr.arpa {\npods insecure\nttl 30\n}")
	corefile.Next()
	records, err := coredns.ParseStanza(corefile)
	if err != nil {
		return err
	}
	records.Upstream = noUpstream{}
	records.ClientConfig = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(
		&clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}, nil)
	if _, _, err := records.InitKubeCache(ctx); err != nil {
		return err
	}
	go records.APIConn.Run()

	listener, err := n.Node(netip.MustParseAddr(DNSServer)).Listen(":53")
	if err != nil {
		return err
	}
	go dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) { //nolint:errcheck // The listener never closes.
		if code, _ := records.ServeDNS(ctx, w, query); !plugin.ClientWrite(code) {
			_ = w.WriteMsg(new(dns.Msg).SetRcode(query, code)) // The client has gone.
		}
	}))
	return await.Success(ctx, func() error { return n.reserveDNSAddress(ctx) })
}

// reserveDNSAddress keeps the API server from giving the address to another Service.
func (n *Network) reserveDNSAddress(ctx context.Context) error {
	_, err := n.client.CoreV1().Services(metav1.NamespaceSystem).Create(ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "kube-dns"},
		Spec:       corev1.ServiceSpec{ClusterIP: DNSServer, Ports: []corev1.ServicePort{{Name: "dns-tcp", Port: 53}}},
	}, metav1.CreateOptions{})
	return err
}

// noUpstream keeps the target of an ExternalName Service from the host's resolver.
type noUpstream struct{}

func (noUpstream) Lookup(context.Context, request.Request, string, uint16) (*dns.Msg, error) {
	return nil, errors.New("the embedded cluster has no outside DNS")
}
