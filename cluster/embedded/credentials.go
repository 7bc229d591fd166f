package embedded

import (
	"errors"
	"os"

	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/util/keyutil"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/pki"
)

// The names of the key pairs, beside one for each node.
const (
	clusterCA       = "ca"
	frontProxyCA    = "front-proxy-ca"
	frontProxy      = "front-proxy-client"
	kubeletClient   = "kube-apiserver-kubelet-client"
	metricsServer   = "metrics-server"
	serviceAccounts = "service-accounts"
)

func certPath(dir clusterDir, name string) string       { return dir.path("pki", name+".crt") }
func keyPath(dir clusterDir, name string) string        { return dir.path("pki", name+".key") }
func kubeconfigPath(dir clusterDir, name string) string { return dir.path("pki", name+".kubeconfig") }

// writeCredentials gives every component the identity that it has under kubeadm.
func writeCredentials(dir clusterDir, server string, workers int) error {
	ca, err := pki.NewAuthority("kubernetes")
	if err != nil {
		return err
	}
	proxyCA, err := pki.NewAuthority(frontProxyCA)
	if err != nil {
		return err
	}
	tokenKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return err
	}
	apiServerHosts := []string{
		"kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc.cluster.local",
		"127.0.0.1", apiServiceIP, nodeIP(0).String(),
	}
	errs := []error{
		os.WriteFile(keyPath(dir, serviceAccounts), tokenKey, 0o600),
		writePair(dir, clusterCA, ca.Pair),
		writePair(dir, frontProxyCA, proxyCA.Pair),
		writeServerPair(dir, metricsServer, proxyCA, metricsServer),
		writeClientPair(dir, frontProxy, proxyCA),
		writeClientPair(dir, kubeletClient, ca, user.SystemPrivilegedGroup),
		writeServerPair(dir, apiServerName, ca, apiServerHosts...),
		ca.WriteKubeconfig(kubeconfigPath(dir, controllerManagerName), server, user.KubeControllerManager),
		ca.WriteKubeconfig(kubeconfigPath(dir, schedulerName), server, user.KubeScheduler),
		ca.WriteKubeconfig(kubeconfigPath(dir, supervisorName), server, "podschool:supervisor", user.SystemPrivilegedGroup),
		blueprint.WriteKubeconfigs(string(dir), server, ca),
	}
	for i, node := range blueprint.Nodes(workers) {
		errs = append(errs,
			writeServerPair(dir, node.Name, ca, node.Name, nodeIP(i).String()),
			ca.WriteKubeconfig(kubeconfigPath(dir, node.Name), server, "system:node:"+node.Name, user.NodesGroup))
	}
	return errors.Join(errs...)
}

func writeServerPair(dir clusterDir, name string, ca *pki.Authority, hosts ...string) error {
	pair, err := ca.Server(hosts...)
	if err != nil {
		return err
	}
	return writePair(dir, name, pair)
}

// writeClientPair names both the files and the certificate's user after name.
func writeClientPair(dir clusterDir, name string, ca *pki.Authority, groups ...string) error {
	pair, err := ca.Client(name, groups...)
	if err != nil {
		return err
	}
	return writePair(dir, name, pair)
}

func writePair(dir clusterDir, name string, pair pki.Pair) error {
	return errors.Join(
		os.WriteFile(certPath(dir, name), pair.Cert, 0o600),
		os.WriteFile(keyPath(dir, name), pair.Key, 0o600),
	)
}
