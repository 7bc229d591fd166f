kubectl -n @ns@ create quota @quota@ \
  --hard pods=@pods@,requests.cpu=@cpu@m,limits.memory=@memory@Gi
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: @range@}
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: @request@m}
      default: {memory: @limit@Mi}
      max: {memory: @max@Mi}
EOF
