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
          image: podschool.test/tools:1.0
          securityContext:
            capabilities:
              add: [@forbidden@]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @other@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @other@}
  template:
    metadata:
      labels: {app: @other@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/tools:1.0
          securityContext:
            capabilities:
              add: [@allowed@]
