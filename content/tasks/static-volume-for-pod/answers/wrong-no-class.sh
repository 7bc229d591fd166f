# fails: pvc
# With no class, the PVC gets a new volume of the default class.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: @ns@-@volume@}
spec:
  storageClassName: @ns@-manual
  capacity: {storage: @size@Gi}
  accessModes: [@mode@]
  hostPath: {path: /mnt/@ns@}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: @request@Mi}
---
apiVersion: v1
kind: Pod
metadata: {name: @pod@}
spec:
  containers:
    - name: web
      image: podschool.test/web:1.0
      volumeMounts: [{name: data, mountPath: /var/@dir@}]
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: @claim@}
EOF
