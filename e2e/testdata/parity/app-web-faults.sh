# The web server's faults, switched at run time and through a dependency.
web back
web front '{name: DEPENDS_ON, value: "http://back/readyz"}'
quietly kubectl expose pod back --port 80 --target-port http
ready back front
status() { inside "$1" curl -s -m 10 -o /dev/null -w "$1$2 %{http_code}\n" "127.0.0.1:8080$2"; }
await 200 status front /
status back /missing
for fault in unready unhealthy; do
  status back /fault/$fault
  status back /readyz
  status back /healthz
  status back /fault/none
done
say the dependency fails
status back /fault/unready
await 503 status front /
status front /healthz
say a crash
status back /fault/crash >/dev/null 2>&1 || true # It may take the request down with it.
reaches pod/back '{.status.containerStatuses[0].restartCount}' 1
field pod/back '{..lastState.terminated.reason} {..lastState.terminated.exitCode}'
