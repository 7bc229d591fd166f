# With CoreDNS gone, names fail and addresses work.
# Runs alone, since every scenario needs DNS.
client
web web
quietly kubectl expose pod web --port 80 --target-port http
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
quietly kubectl -n kube-system scale deployment coredns --replicas 0
await 'bad address' inside client wget -qO- web
inside client wget -qO- "$(field service/web '{.spec.clusterIP}')"
quietly kubectl -n kube-system scale deployment coredns --replicas 1
await 'web 1.0' inside client wget -qO- -T 5 web
