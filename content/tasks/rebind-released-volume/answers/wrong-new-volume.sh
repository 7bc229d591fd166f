# fails: bound
# This PVC gets a new, empty volume of the default class.
kubectl patch pv @ns@-@volume@ -p 'spec: {claimRef: null}'
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@}
spec:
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
