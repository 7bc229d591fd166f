apiVersion: v1
kind: PersistentVolume
metadata: {name: @ns@-@volume@}
spec:
  storageClassName: @ns@-manual
  capacity: {storage: @size@Gi}
  accessModes: [@mode@]
  hostPath: {path: /mnt/@ns@, type: DirectoryOrCreate}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@, namespace: @ns@}
spec:
  storageClassName: @ns@-manual
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: @request@Gi}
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
        - name: data
          persistentVolumeClaim: {claimName: @old@}
