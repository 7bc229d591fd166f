# fails: port
kubectl -n @ns@ apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @policy@}
spec:
  podSelector: {matchLabels: {app: @server@}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {matchLabels: {app: @client@}}
      ports:
        - port: @port@
        - {port: @port@, protocol: UDP}
EOF
