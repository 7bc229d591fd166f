kubectl -n @ns@ describe deployment @app@
kubectl -n @ns@ wait pvc --all --for jsonpath='{.status.phase}'=Bound \
  --timeout 3m
# Change the policy first. With Delete, a volume goes when its PVC does.
PV=$(kubectl -n @ns@ get pvc @kept@ -o jsonpath='{.spec.volumeName}')
kubectl patch pv "$PV" -p 'spec: {persistentVolumeReclaimPolicy: Retain}'
kubectl -n @ns@ delete deployment/@app@ pvc/@kept@ pvc/@scratch@
