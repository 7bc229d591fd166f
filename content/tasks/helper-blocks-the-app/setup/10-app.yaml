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
      initContainers:
        - name: @helper@
          image: podschool.test/echo:1.0
          env:
            - {name: PORT, value: "@port@"}
            - {name: DRAIN, value: 1s}
      containers:
        - name: web
          image: podschool.test/web:@tag@
          env:
            - {name: DEPENDS_ON, value: "http://@helper@:@port@/"}
            - {name: DRAIN, value: 1s}
---
apiVersion: v1
kind: Service
metadata: {name: @app@, namespace: @ns@}
spec:
  selector: {app: @app@}
  ports:
    - {port: 80, targetPort: 8080}
