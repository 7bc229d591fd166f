apiVersion: v1
kind: Namespace
metadata:
  name: @ns@-a
  labels: {partner-of: @ns@}
---
apiVersion: v1
kind: Namespace
metadata:
  name: @ns@-b
  labels: {partner-of: @stranger@}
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
apiVersion: v1
kind: Service
metadata: {name: @app@, namespace: @ns@}
spec:
  selector: {app: @app@}
  ports:
    - {port: 80, targetPort: 8080}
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
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @client@, namespace: @ns@-a}
spec:
  selector:
    matchLabels: {app: @client@}
  template:
    metadata:
      labels: {app: @client@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: tools
          image: podschool.test/tools:1.0
