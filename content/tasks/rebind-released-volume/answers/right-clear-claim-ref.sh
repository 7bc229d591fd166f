# The column CLAIM shows which PVC a Released volume is still reserved for.
kubectl get pv
kubectl patch pv @ns@-@volume@ -p 'spec: {claimRef: null}'
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@}
spec:
  storageClassName: @ns@-manual
  volumeName: @ns@-@volume@
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: @size@Gi}
EOF
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      volumes:
        - name: data
          emptyDir: null
          persistentVolumeClaim: {claimName: @claim@}'
