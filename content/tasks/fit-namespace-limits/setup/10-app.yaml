apiVersion: v1
kind: LimitRange
metadata: {name: @range@, namespace: @ns@}
spec:
  limits:
    - type: Container
      default: {memory: 64Mi}
      max: {memory: @max@Mi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: @quota@, namespace: @ns@}
spec:
  hard: {requests.cpu: @cpu@m, limits.memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 2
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
          resources:
            requests: {memory: 32Mi}
            limits: {memory: 256Mi}
