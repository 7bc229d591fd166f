# The dnsPolicy Default is not the default: it means the node's DNS.
kubectl -n @ns@ patch deployment @client@ -p '
spec: {template: {spec: {dnsPolicy: ClusterFirst}}}'
kubectl -n @ns@ patch service @server@ --type json -p '
- {op: replace, path: /spec/ports/0/protocol, value: TCP}'
