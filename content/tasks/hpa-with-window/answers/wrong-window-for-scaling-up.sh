# fails: window
kubectl -n @ns@ autoscale deployment @app@ --name @hpa@ \
  --min 2 --max @max@ --cpu @cpu@%
kubectl -n @ns@ patch hpa @hpa@ -p '{"spec": {"behavior":
  {"scaleUp": {"stabilizationWindowSeconds": @window@}}}}'
