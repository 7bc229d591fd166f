# An ExternalName Service is a CNAME, to a name outside the cluster or inside it.
client
web web
quietly kubectl expose pod web --port 80 --target-port http
quietly kubectl create service externalname payments --external-name payments.example
quietly kubectl create service externalname alias --external-name "web.$NS.svc.cluster.local"
ready client web
await 192.0.2 inside client nslookup -type=a "payments.$NS.svc.cluster.local."
await 'web 1.0' inside client wget -qO- -T 5 alias
