# Utilization is a part of the requests, so every container needs one.
kubectl -n @ns@ set resources deployment @app@ -c @sidecar@ \
  --requests cpu=10m
kubectl -n @ns@ patch hpa @hpa@ \
  -p '{"spec": {"scaleTargetRef": {"name": "@app@"}}}'
