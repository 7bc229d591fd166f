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
          podSelector: {matchLabels: {app: @db@}}
      ports:
        - port: @port@
        - {port: @port@, protocol: UDP}
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
EOF
