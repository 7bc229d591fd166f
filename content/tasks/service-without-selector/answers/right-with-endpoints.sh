# Endpoints is deprecated, but a controller still copies it to a slice.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Service
metadata: {name: @service@}
spec:
  ports: [{port: @port@}]
---
apiVersion: v1
kind: Endpoints
metadata: {name: @service@}
subsets:
  - addresses: [{ip: 192.0.2.@host@}]
    ports: [{port: @target@}]
EOF
