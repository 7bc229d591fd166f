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
        - name: app
          image: podschool.test/web:1.0
          env:
            - {name: PORT, value: "@target@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @target@
---
apiVersion: v1
kind: Service
metadata: {name: @app@, namespace: @ns@}
spec:
  selector: {app: @app@}
  ports:
    - {port: @port@, targetPort: @target@}
