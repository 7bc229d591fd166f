# fails: prefix
kubectl -n @ns@ apply -f - <<EOF
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: @gateway@}
spec:
  gatewayClassName: podschool
  listeners:
    - name: http
      protocol: HTTP
      port: 80
      hostname: @host@.@ns@.example
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: @route@}
spec:
  parentRefs: [{name: @gateway@}]
  rules:
    - matches: [{path: {type: Exact, value: /@path@}}]
      backendRefs: [{name: @api@, port: @api_port@}]
    - backendRefs: [{name: @site@, port: @site_port@}]
EOF
