package embedded

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/nodeguard"
)

// The addresses are kind's, and exist only in the pod network.
const (
	serviceCIDR  = "10.96.0.0/16"
	apiServiceIP = "10.96.0.1"
)

func writeControlPlaneFiles(dir clusterDir) error {
	return errors.Join(
		os.WriteFile(dir.path("audit-policy.yaml"), blueprint.AuditPolicy, 0o600),
		os.WriteFile(dir.path("egress.yaml"), fmt.Appendf(nil, egressConfig, dir.socket(egressSocket)), 0o600),
		os.WriteFile(dir.path("scheduler.yaml"), blueprint.SchedulerConfig(kubeconfigPath(dir, schedulerName)), 0o600),
	)
}

func apiServerFlags(dir clusterDir) []string {
	return []string{
		"--etcd-servers=" + etcdURL.String(),
		"--advertise-address=" + nodeIP(0).String(),
		"--service-cluster-ip-range=" + serviceCIDR,
		"--egress-selector-config-file=" + dir.path("egress.yaml"),
		authorizationFlag(dir),
		"--anonymous-auth=false",
		"--enable-admission-plugins=NodeRestriction",
		"--allow-privileged",
		"--profiling=false",
		"--audit-policy-file=" + dir.path("audit-policy.yaml"),
		"--audit-log-path=" + dir.path(auditLog),
		"--audit-log-mode=blocking-strict", // The other modes hide a write that failed.
		"--audit-log-maxsize=10000",        // A rotation would hide the start of the log from the grader.
		"--client-ca-file=" + certPath(dir, clusterCA),
		"--tls-cert-file=" + certPath(dir, apiServerName),
		"--tls-private-key-file=" + keyPath(dir, apiServerName),
		"--kubelet-preferred-address-types=InternalIP",
		"--kubelet-certificate-authority=" + certPath(dir, clusterCA),
		"--kubelet-client-certificate=" + certPath(dir, kubeletClient),
		"--kubelet-client-key=" + keyPath(dir, kubeletClient),
		"--service-account-issuer=https://kubernetes.default.svc.cluster.local",
		"--service-account-key-file=" + keyPath(dir, serviceAccounts),
		"--service-account-signing-key-file=" + keyPath(dir, serviceAccounts),
		"--requestheader-client-ca-file=" + certPath(dir, frontProxyCA),
		"--requestheader-allowed-names=" + frontProxy,
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--proxy-client-cert-file=" + certPath(dir, frontProxy),
		"--proxy-client-key-file=" + keyPath(dir, frontProxy),
	}
}

// authorizationFlag adds the node guard's authorizer to Node and RBAC, in a cluster that was created with its files.
func authorizationFlag(dir clusterDir) string {
	config := dir.path(nodeguard.AuthorizationConfig)
	if _, err := os.Stat(config); err == nil {
		return "--authorization-config=" + config
	}
	return "--authorization-mode=Node,RBAC"
}

// singleInstanceFlags are for a component that serves no port and has only one replica.
var singleInstanceFlags = []string{"--secure-port=0", "--leader-elect=false"}

func schedulerFlags(dir clusterDir) []string {
	return append([]string{"--config=" + dir.path("scheduler.yaml")}, singleInstanceFlags...)
}

func controllerManagerFlags(dir clusterDir) []string {
	return append(slices.Clone(singleInstanceFlags),
		"--kubeconfig="+kubeconfigPath(dir, controllerManagerName),
		"--kube-api-qps=500", "--kube-api-burst=1000",
		"--use-service-account-credentials",
		"--root-ca-file="+certPath(dir, clusterCA),
		"--service-account-private-key-file="+keyPath(dir, serviceAccounts),
		"--cluster-signing-cert-file="+certPath(dir, clusterCA),
		"--cluster-signing-key-file="+keyPath(dir, clusterCA),
		// By default it creates a folder under /usr/libexec, and runs the programs in it.
		"--flex-volume-plugin-dir="+dir.path("flex-volumes"),
	)
}
