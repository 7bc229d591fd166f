apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @kept@, namespace: @ns@}
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: @size@Mi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: @scratch@, namespace: @ns@}
spec:
  storageClassName: standard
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
            - {name: @dir@, mountPath: /var/@dir@}
            - {name: @other@, mountPath: /var/@other@}
      volumes:
        - name: @dir@
          persistentVolumeClaim: {claimName: @kept@}
        - name: @other@
          persistentVolumeClaim: {claimName: @scratch@}
