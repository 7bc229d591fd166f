apiVersion: v1
kind: PersistentVolume
metadata: {name: @ns@-@volume@}
spec:
  storageClassName: @ns@-manual
  capacity: {storage: @size@Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/@ns@/@volume@, type: DirectoryOrCreate}
  persistentVolumeReclaimPolicy: Retain
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    namespace: @ns@
    name: @old@
    uid: 6f1c2b7e-3d54-4a09-9c1e-52b8a7d04e13
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: @ns@-@decoy@}
spec:
  storageClassName: @ns@-manual
  capacity: {storage: @size@Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /mnt/@ns@/@decoy@, type: DirectoryOrCreate}
  persistentVolumeReclaimPolicy: Retain
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    namespace: @ns@
    name: @other@
    uid: b94e07a2-81c6-4f3b-a5d7-0e6c39f1d284
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - {name: data, emptyDir: {}}
