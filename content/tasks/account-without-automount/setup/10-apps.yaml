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
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @client@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @client@}
  template:
    metadata:
      labels: {app: @client@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/tools:1.0
