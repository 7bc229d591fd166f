# fails: client
kubectl -n @ns@ apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @policy@}
spec:
  podSelector: {matchLabels: {app: @server@}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app, operator: Exists}
              - {key: app, operator: NotIn, values: [@server@, @other@]}
      ports:
        - port: @port@
EOF
