apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@-blue, namespace: @ns@}
spec:
  replicas: 2
  selector:
    matchLabels: {app: @app@, slot: blue}
  template:
    metadata:
      labels: {app: @app@, slot: blue}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
---
apiVersion: v1
kind: Service
metadata: {name: @service@, namespace: @ns@}
spec:
  selector: {app: @app@, slot: blue}
  ports:
    - {port: @port@, targetPort: 8080}
