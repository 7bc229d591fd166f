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

func (s *supervisor) startStorage(ctx context.Context) error {
	storage := addons.Storage{
		Client: s.client,
		Events: s.events.NewRecorder(scheme.Scheme, corev1.EventSource{Component: addons.Provisioner}),
		Nodes:  map[string]*os.Root{},
	}
	for _, n := range s.nodes {
		root, err := os.OpenRoot(kubeletConfig(s.dir, n.Name).HostPathRoot())
		if err != nil {
			return err
		}
		storage.Nodes[n.Name] = root
	}
	return storage.Watch(ctx, s.informers)
}

// startMetrics serves only the API server, since nothing else has a client certificate from the front proxy's CA.
func (s *supervisor) startMetrics(ctx context.Context, controlPlane *podnet.Host) error {
	core := s.informers.Core().V1()
	metrics := &addons.Metrics{Pods: core.Pods().Lister(), Nodes: core.Nodes().Lister()}
	for _, n := range s.nodes {
		metrics.Runtimes = append(metrics.Runtimes, n.Runtime)
	}
	proxies, err := cert.NewPool(certPath(s.dir, frontProxyCA))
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
		err := server.ServeTLS(listener, certPath(s.dir, metricsServer), keyPath(s.dir, metricsServer))
		s.stop(fmt.Errorf("the metrics API ended: %w", err))
	}()
	return nil
}
