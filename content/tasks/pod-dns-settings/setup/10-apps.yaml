apiVersion: v1
kind: Namespace
metadata: {name: @ns@-data}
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
        - name: app
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @service@, namespace: @ns@-data}
spec:
  selector:
    matchLabels: {app: @service@}
  template:
    metadata:
      labels: {app: @service@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @service@, namespace: @ns@-data}
spec:
  selector: {app: @service@}
  ports:
    - {port: 80, targetPort: 8080}
