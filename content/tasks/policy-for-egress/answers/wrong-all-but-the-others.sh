# fails: nothing-else
kubectl -n @ns@ apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @policy@}
spec:
  podSelector: {matchLabels: {app: @app@}}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: @ns@-data}
          podSelector:
            matchExpressions:
              - {key: app, operator: Exists}
              - {key: app, operator: NotIn, values: [@other@, @app@]}
      ports:
        - port: @port@
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
EOF
