apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 2
  selector:
    matchLabels: {app: @product@, @key@: @value@}
  template:
    metadata:
      labels: {app: @product@, @key@: @value@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @other@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @product@, @key@: internal}
  template:
    metadata:
      labels: {app: @product@, @key@: internal}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @service@, namespace: @ns@}
spec:
  selector: {app: @product@, @key@: @stale@}
  ports:
    - {port: @port@, targetPort: 8080}
