# fails: requests, measures
kubectl -n @ns@ patch hpa @hpa@ \
  -p '{"spec": {"scaleTargetRef": {"name": "@app@"}}}'
