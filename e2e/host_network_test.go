package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
)

// forbiddenPort listens on the host's loopback, and fails the test if anything connects.
func (l learner) forbiddenPort() (port int) {
	var reached atomic.Bool
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { reached.Store(true) }
	server.Start()
	l.t.Cleanup(func() {
		server.Close()
		if reached.Load() {
			l.t.Error("the cluster connected to a port of the host")
		}
	})
	return server.Listener.Addr().(*net.TCPAddr).Port
}

func theHostNetworkIsOutOfReach(l learner) {
	port := l.forbiddenPort()
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: prober}, spec: {hostNetwork: true, containers: [
		{name: a, image: %s, readinessProbe: {httpGet: {host: 127.0.0.1, port: %d}, periodSeconds: 1}},
		{name: b, image: %[1]s, startupProbe: {tcpSocket: {host: localhost, port: %[2]d}, periodSeconds: 1, failureThreshold: 1000}},
		{name: c, image: %[1]s, lifecycle: {postStart: {httpGet: {host: 127.0.0.1, port: %[2]d}}}}]}}`, tools, port)
	l.awaitOutput("events --for pod/prober", "Readiness probe failed", "Startup probe failed", "connection refused", "FailedPostStartHook")

	l.apply(`{apiVersion: v1, kind: Service, metadata: {name: alias}, spec: {type: ExternalName, externalName: localhost}}`)
	l.apply(`{apiVersion: v1, kind: Service, metadata: {name: by-hand}, spec: {ports: [{port: %d}]}}`, port)
	const slice = `{"apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "metadata": {"name": "by-hand", "labels": {"kubernetes.io/service-name": "by-hand"}},
		"addressType": %q, "ports": [{"name": "", "port": %d}], "endpoints": [{"addresses": [%q]}]}`
	l.expect(l.try(fmt.Sprintf(slice, "IPv4", port, "127.0.0.1"), "kubectl", "create", "-f", "-").stderr, "loopback")
	l.apply(slice, "FQDN", port, "localhost.localdomain")
	for _, host := range []string{"127.0.0.1", "localhost", "0.0.0.0", "alias", "by-hand"} {
		for _, pod := range []string{"tools", "prober"} {
			l.run(1, "kubectl", "exec", pod, "--", "nc", "-z", "-w", "5", host, fmt.Sprint(port))
		}
	}
}

func theControlPlaneDialsNoHost(l learner) {
	port := l.forbiddenPort()
	l.apply(`{apiVersion: v1, kind: Service, metadata: {name: out}, spec: {type: ExternalName, externalName: localhost, ports: [{port: %d}]}}`, port)
	for resource, client := range map[string]string{
		"secrets": fmt.Sprintf(`{url: "https://127.0.0.1:%d"}`, port), "serviceaccounts": fmt.Sprintf(`{service: {namespace: default, name: out, port: %d}}`, port),
	} {
		l.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %s}, webhooks: [
			{name: out.example.com, clientConfig: %s, sideEffects: None, admissionReviewVersions: [v1],
			 rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [%[1]s]}]}]}`, resource, client)
	}
	l.awaitOutput("create secret generic a --dry-run=server", "failed calling webhook", "connection refused")
	l.awaitOutput("create serviceaccount a --dry-run=server", "failed calling webhook", "connection refused")
	l.kubectl("delete validatingwebhookconfigurations --all")

	l.apply(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.out.example.com}, spec: {group: out.example.com, version: v1,
		groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: default, name: out, port: %d}}}`, port)
	l.awaitOutput("get apiservice v1.out.example.com -o yaml", "FailedDiscoveryCheck", "connection refused")
	l.kubectl("delete apiservice v1.out.example.com")

	l.apply(`{apiVersion: v1, kind: Node, metadata: {name: forged}, spec: {unschedulable: true}}`)
	l.apply(`{apiVersion: v1, kind: Pod, metadata: {name: forged}, spec: {nodeName: forged, containers: [{name: a, image: %s}]}}`, tools)
	l.kubectl(fmt.Sprintf(`patch node forged --subresource status -p {"status":{"addresses":[{"type":"InternalIP","address":"127.0.0.1"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":%d}}}}`, port))
	l.kubectl(`patch pod forged --subresource status -p {"status":{"podIP":"127.0.0.1","podIPs":[{"ip":"127.0.0.1"}]}}`)
	l.expect(l.run(1, "kubectl", "logs", "forged"), "connection refused")
	l.run(1, "kubectl", "exec", "forged", "--", "id")
	for _, target := range []string{"nodes/forged", "namespaces/default/pods/forged", "namespaces/default/services/out"} {
		l.run(1, "kubectl", "get", "--raw", fmt.Sprintf("/api/v1/%s:%d/proxy/", target, port))
	}
	l.kubectl("delete pod/forged node/forged --force")
}
