# The web server serves on after SIGTERM, though its Service no longer sends it anything.
client
web web '{name: DRAIN, value: 10m}'
quietly kubectl expose pod web --port 80 --target-port http
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
quietly kubectl delete pod web --grace-period 300 --wait=false
await 'false true true' kubectl get endpointslices -o 'jsonpath={..conditions.ready} {..conditions.serving} {..conditions.terminating}'
row web
inside client wget -qO- "$(field pod/web '{.status.podIP}'):8080"
