# fails: nothing-else
kubectl -n @ns@ apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @deny@}
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @allow@}
spec:
  podSelector:
    matchExpressions:
      - {key: app, operator: Exists}
      - {key: app, operator: NotIn, values: [@other@, @client@]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {partner-of: @ns@}}
EOF
