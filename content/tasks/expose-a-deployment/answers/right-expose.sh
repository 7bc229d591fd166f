# The target port is the one that the container declares.
kubectl -n @ns@ expose deployment @app@ --name @service@ \
  --port @port@ --target-port @target@
