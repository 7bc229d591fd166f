package embedded

import (
	"context"
	"crypto/tls"
	"fmt"
	"net/http"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/util/cert"

	"github.com/podschool/podschool/cluster/embedded/internal/addons"
	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
)

func (s *supervisor) startStorage(ctx context.Context) (err error) {
	storage := addons.Storage{
		Client: s.client, Events: s.events.NewRecorder(scheme.Scheme, corev1.EventSource{Component: addons.Provisioner}), Nodes: map[string]*os.Root{},
	}
	for _, n := range s.nodes {
		storage.Nodes[n.Name], err = os.OpenRoot(kubeletConfig(s.dir, n.Name).HostPathRoot())
		if err != nil {
			return err
		}
	}
	return storage.Watch(ctx, s.informers)
}

// startMetrics serves only the API server, which is the one holder of a certificate of the front proxy.
func (s *supervisor) startMetrics(ctx context.Context, controlPlane *podnet.Host) error {
	metrics := &addons.Metrics{Pods: s.informers.Core().V1().Pods().Lister(), Nodes: s.informers.Core().V1().Nodes().Lister()}
	for _, n := range s.nodes {
		metrics.Runtimes = append(metrics.Runtimes, n.Runtime)
	}
	proxies, err := cert.NewPool(certOf(s.dir, frontProxyCA))
	if err != nil {
		return err
	}
	listener, err := controlPlane.Listen("tcp", fmt.Sprint(":", addons.MetricsPort))
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler: metrics.Handler(), ReadHeaderTimeout: time.Minute,
		TLSConfig: &tls.Config{ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: proxies},
	}
	go metrics.Run(ctx)
	go func() {
		s.stop(fmt.Errorf("the metrics API ended: %w", server.ServeTLS(listener, certOf(s.dir, metricsServer), keyOf(s.dir, metricsServer))))
	}()
	return nil
}
