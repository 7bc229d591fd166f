kubectl get pv @ns@-@volume@
# The PVC's size and access mode do not fit, and neither can be edited.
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
# The pod's event says that it names a PVC that does not exist.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: @claim@}'
