apiVersion: v1
kind: ConfigMap
metadata: {name: @config@, namespace: @ns@}
immutable: true
data:
  LOG_LEVEL: @level@
  MAX_ITEMS: "@old@"
  QUEUE: @queue@
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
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
          envFrom:
            - configMapRef: {name: @config@}
