apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 2
  selector:
    matchLabels: {app: @product@, component: @app@}
  template:
    metadata:
      labels: {app: @product@, component: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - {name: web, image: "podschool.test/web:1.0"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @other@, namespace: @ns@}
spec:
  replicas: 1
  selector:
    matchLabels: {app: @product@, component: @other@}
  template:
    metadata:
      labels: {app: @product@, component: @other@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - {name: web, image: "podschool.test/web:1.0"}
