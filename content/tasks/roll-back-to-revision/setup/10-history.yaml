# The Deployment adopts these ReplicaSets as its history, so the set-up waits for no rollout.
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-6d5f8b7c94
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 6d5f8b7c94}
  annotations:
    deployment.kubernetes.io/revision: "@oldest@"
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@, pod-template-hash: 6d5f8b7c94}
  template:
    metadata:
      labels: {app: @app@, pod-template-hash: 6d5f8b7c94}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.1
          env:
            - {name: DRAIN, value: 1s}
            - {name: BANNER, value: @first@}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-7c9b6f5d48
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 7c9b6f5d48}
  annotations:
    deployment.kubernetes.io/revision: "@wanted@"
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@, pod-template-hash: 7c9b6f5d48}
  template:
    metadata:
      labels: {app: @app@, pod-template-hash: 7c9b6f5d48}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.1
          env:
            - {name: DRAIN, value: 1s}
            - {name: BANNER, value: @good@}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-58d7c4b96f
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 58d7c4b96f}
  annotations:
    deployment.kubernetes.io/revision: "@previous@"
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@, pod-template-hash: 58d7c4b96f}
  template:
    metadata:
      labels: {app: @app@, pod-template-hash: 58d7c4b96f}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:2.1
          env:
            - {name: DRAIN, value: 1s}
            - {name: BANNER, value: @bad@}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 2
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:2.0
          env:
            - {name: DRAIN, value: 1s}
            - {name: BANNER, value: @bad@}
