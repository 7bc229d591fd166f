apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: Service
metadata:
  name: store
  namespace: shop
spec:
  clusterIP: None
  selector:
    app: store
  ports:
    - {name: http, port: 8080}
---
# The members start one after another, and each would otherwise wait for its volume to be made.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-store-0
  namespace: shop
  labels: {app: store}
  annotations: {volume.kubernetes.io/selected-node: control-plane}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-store-1
  namespace: shop
  labels: {app: store}
  annotations: {volume.kubernetes.io/selected-node: control-plane}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-store-2
  namespace: shop
  labels: {app: store}
  annotations: {volume.kubernetes.io/selected-node: control-plane}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
  namespace: shop
spec:
  serviceName: store
  replicas: 3
  selector:
    matchLabels:
      app: store
  template:
    metadata:
      labels:
        app: store
    spec:
      terminationGracePeriodSeconds: 5
      containers:
        - name: store
          image: podschool.test/store:1.0
          env:
            - {name: DRAIN, value: 0s}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
