# fails: running
# The Deployment still names another PVC.
kubectl -n @ns@ replace --force -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@}
spec:
  storageClassName: @ns@-manual
  accessModes: [@mode@]
  resources:
    requests: {storage: @size@Gi}
EOF
