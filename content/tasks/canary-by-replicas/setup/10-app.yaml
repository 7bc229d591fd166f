apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 4
  selector:
    matchLabels: {app: @group@, track: stable}
  template:
    metadata:
      labels: {app: @group@, track: stable}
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
  selector: {app: @group@}
  ports:
    - {port: @port@, targetPort: 8080}
