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

func certOf(dir folder, name string) string       { return dir.path("pki", name+".crt") }
func keyOf(dir folder, name string) string        { return dir.path("pki", name+".key") }
func kubeconfigOf(dir folder, name string) string { return dir.path("pki", name+".kubeconfig") }

// writeCredentials gives every component the identity that it has under kubeadm.
func writeCredentials(dir folder, server string, workers int) error {
	ca, caErr := pki.NewAuthority("kubernetes")
	proxyCA, proxyErr := pki.NewAuthority(frontProxyCA)
	tokenKey, keyErr := keyutil.MakeEllipticPrivateKeyPEM()
	if err := errors.Join(caErr, proxyErr, keyErr); err != nil {
		return err
	}
	save := func(name string) func(pki.Pair, error) error {
		return func(pair pki.Pair, err error) error {
			return errors.Join(err, os.WriteFile(certOf(dir, name), pair.Cert, 0o600), os.WriteFile(keyOf(dir, name), pair.Key, 0o600))
		}
	}
	problems := []error{
		os.WriteFile(keyOf(dir, serviceAccounts), tokenKey, 0o600),
		save(clusterCA)(ca.Pair, nil),
		save(frontProxyCA)(proxyCA.Pair, nil),
		save(metricsServer)(proxyCA.Server(metricsServer)),
		save(frontProxy)(proxyCA.Client(frontProxy)),
		save(kubeletClient)(ca.Client(kubeletClient, user.SystemPrivilegedGroup)),
		save(apiServerName)(ca.Server("kubernetes", "kubernetes.default", "kubernetes.default.svc",
			"kubernetes.default.svc.cluster.local", "127.0.0.1", apiServiceIP, nodeIP(0).String())),
		ca.WriteKubeconfig(kubeconfigOf(dir, controllerManagerName), server, user.KubeControllerManager),
		ca.WriteKubeconfig(kubeconfigOf(dir, schedulerName), server, user.KubeScheduler),
		ca.WriteKubeconfig(kubeconfigOf(dir, supervisorName), server, "podschool:supervisor", user.SystemPrivilegedGroup),
		blueprint.WriteKubeconfigs(string(dir), server, ca),
	}
	for i, node := range blueprint.Nodes(workers) {
		problems = append(problems,
			save(node.Name)(ca.Server(node.Name, nodeIP(i).String())),
			ca.WriteKubeconfig(kubeconfigOf(dir, node.Name), server, "system:node:"+node.Name, user.NodesGroup))
	}
	return errors.Join(problems...)
}
