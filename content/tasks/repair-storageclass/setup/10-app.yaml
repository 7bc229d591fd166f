apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: @ns@-@class@}
provisioner: @driver@
reclaimPolicy: Retain
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @claim@, namespace: @ns@}
spec:
  storageClassName: @ns@-@class@
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: @size@Mi}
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
          persistentVolumeClaim: {claimName: @claim@}
