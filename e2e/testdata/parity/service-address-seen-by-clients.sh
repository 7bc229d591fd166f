# A client sees the address that it dialed, and never the pod's behind it.
client
web web
quietly kubectl expose pod web --port 80 --target-port 8080
quietly kubectl expose pod web --name on-nodes --type NodePort --port 80 --target-port 8080
ready client web
quietly await 'web 1.0' inside client wget -qO- -T 5 web
say a ClusterIP
inside client sh -c 'curl -sv web 2>&1 | grep "^\*"'
inside client curl -s -o /dev/null -w '%{local_ip} to %{remote_ip} port %{remote_port}\n' web
inside client sh -c 'nc -zv web 80 2>&1'
inside client sh -c 'wget -O /dev/null web 2>&1 | grep Connecting'
say a node port
node_port=$(field service/on-nodes '{.spec.ports[0].nodePort}')
await open inside client sh -c "nc -zv -w 5 $(field pod/web '{.status.hostIP}') $node_port 2>&1"
say the API server
inside client curl -sk -o /dev/null -w '%{remote_ip} port %{remote_port}\n' https://kubernetes.default.svc.cluster.local./
