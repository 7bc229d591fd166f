# fails: port
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Service
metadata: {name: @service@}
spec:
  ports: [{port: @port@, targetPort: @target@}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: @service@-1
  labels: {kubernetes.io/service-name: @service@}
addressType: IPv4
ports: [{name: main, port: @target@}]
endpoints: [{addresses: [192.0.2.@host@]}]
EOF
