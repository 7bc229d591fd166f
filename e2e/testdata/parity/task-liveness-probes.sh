# Restart a container whose liveness probe fails: by command, HTTP and gRPC.
probed() {
  pod "$1" <<END
containers:
- name: web
  image: $WEB
  env: [{name: DRAIN, value: 0s}]
  startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, failureThreshold: 300}
  livenessProbe: {$2, periodSeconds: 2, timeoutSeconds: 30, failureThreshold: 1}
END
}
probed command 'exec: {command: [sh, -c, "test ! -e /tmp/sick || { echo sick; false; }"]}'
probed http 'httpGet: {path: /healthz, port: 8080}'
probed grpc 'grpc: {port: 8080}'
ready command http grpc
# The kubelet may kill a container before its exec has ended.
inside command touch /tmp/sick 2>/dev/null || true
for name in http grpc; do inside $name wget -qO- 127.0.0.1:8080/fault/unhealthy >/dev/null 2>&1 || true; done
for name in command http grpc; do
  reaches pod/$name '{.status.containerStatuses[0].restartCount}' 1
  field pod/$name '{.metadata.name} {..lastState.terminated.reason} {..lastState.terminated.exitCode}'
  events $name 'Liveness probe failed: (sick|HTTP|service)' Killing
done
