# fails: class
# The default reclaim policy is Delete.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: @ns@-@class@}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@}
spec:
  storageClassName: @ns@-@class@
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: @size@Mi}
EOF
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          volumeMounts: [{name: data, mountPath: /var/@dir@}]
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: @claim@}'
