# Connect applications with a Service, found by DNS and by variables.
quietly kubectl create deployment web --image "$WEB" --replicas 2 --port 8080
quietly kubectl expose deployment web --port 80 --target-port 8080
rolled_out deployment/web
client
ready client
inside client sh -c 'env | grep ^WEB_ | sort'
for name in web "web.$NS" "web.$NS.svc.cluster.local"; do
  await 'web 1.0' inside client wget -qO- -T 5 "$name"
done
inside client nslookup "web.$NS.svc.cluster.local"
inside client nslookup -type=a kubernetes.default.svc.cluster.local
