# The warning names the pod that violates the level, and why.
kubectl label namespace @ns@ \
  pod-security.kubernetes.io/enforce=baseline \
  pod-security.kubernetes.io/@mode@=restricted
kubectl -n @ns@ patch deployment @app@ --type json -p '[{
  "op": "remove", "path": "/spec/template/spec/containers/0/securityContext"
}]'
