# The paused Deployment adopts this ReplicaSet as its old revision.
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @first@-6d5f8b7c94
  namespace: @ns@
  labels: {app: @first@, pod-template-hash: 6d5f8b7c94}
  annotations:
    deployment.kubernetes.io/revision: "1"
spec:
  replicas: 1
  selector:
    matchLabels: {app: @first@, pod-template-hash: 6d5f8b7c94}
  template:
    metadata:
      labels: {app: @first@, pod-template-hash: 6d5f8b7c94}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @first@, namespace: @ns@}
spec:
  replicas: 1
  paused: true
  selector:
    matchLabels: {app: @first@}
  template:
    metadata:
      labels: {app: @first@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.1
          env:
            - {name: DRAIN, value: 1s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @second@, namespace: @ns@}
spec:
  replicas: 1
  selector:
    matchLabels: {app: @second@}
  template:
    metadata:
      labels: {app: @second@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: @second@}
