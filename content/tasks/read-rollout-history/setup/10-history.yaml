# The Deployment adopts these ReplicaSets as its history, so the set-up waits for no rollout.
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-6d5f8b7c94
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 6d5f8b7c94}
  annotations:
    deployment.kubernetes.io/revision: "@bad@"
    kubernetes.io/change-cause: ticket-@low@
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
          image: podschool.test/web:2.0
          env:
            - {name: DRAIN, value: 1s}
            - {name: QUEUE, value: @usual@}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-7c9b6f5d48
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 7c9b6f5d48}
  annotations:
    deployment.kubernetes.io/revision: "@asked@"
    kubernetes.io/change-cause: ticket-@ticket@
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
            - {name: QUEUE, value: @queue@}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-58d7c4b96f
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 58d7c4b96f}
  annotations:
    deployment.kubernetes.io/revision: "@third@"
    kubernetes.io/change-cause: ticket-@middle@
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
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
            - {name: QUEUE, value: @usual@}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: @app@-849fc6d7b5
  namespace: @ns@
  labels: {app: @app@, pod-template-hash: 849fc6d7b5}
  annotations:
    deployment.kubernetes.io/revision: "@fourth@"
    kubernetes.io/change-cause: ticket-@high@
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@, pod-template-hash: 849fc6d7b5}
  template:
    metadata:
      labels: {app: @app@, pod-template-hash: 849fc6d7b5}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:2.1
          env:
            - {name: DRAIN, value: 1s}
            - {name: QUEUE, value: @other@}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: @app@
  namespace: @ns@
  annotations: {kubernetes.io/change-cause: ticket-@last@}
spec:
  replicas: 1
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.1
          env:
            - {name: DRAIN, value: 1s}
            - {name: QUEUE, value: @current@}
