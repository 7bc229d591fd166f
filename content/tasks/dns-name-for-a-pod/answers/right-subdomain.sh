kubectl -n @ns@ expose deployment @app@ --name @service@ \
  --cluster-ip None --port @port@
# The subdomain must be the name of the headless Service.
kubectl -n @ns@ patch deployment @app@ -p '
spec: {template: {spec: {hostname: @host@, subdomain: @service@}}}'
