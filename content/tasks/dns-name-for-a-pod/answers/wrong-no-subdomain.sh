# fails: record
kubectl -n @ns@ expose deployment @app@ --name @service@ \
  --cluster-ip None --port @port@
kubectl -n @ns@ patch deployment @app@ -p '
spec: {template: {spec: {hostname: @host@}}}'
