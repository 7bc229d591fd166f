kubectl apply -f - <<EOF
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: @ns@-@class@}
handler: runc
overhead:
  podFixed: {cpu: @cpu@m, memory: @memory@Mi}
EOF
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      runtimeClassName: @ns@-@class@'
