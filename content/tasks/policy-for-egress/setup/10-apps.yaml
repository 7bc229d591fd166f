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
        - name: tools
          image: podschool.test/tools:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @db@, namespace: @ns@-data}
spec:
  selector:
    matchLabels: {app: @db@}
  template:
    metadata:
      labels: {app: @db@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/web:1.0
          env:
            - {name: PORT, value: "@port@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @port@
---
apiVersion: v1
kind: Service
metadata: {name: @db@, namespace: @ns@-data}
spec:
  selector: {app: @db@}
  ports:
    - {port: @port@, targetPort: @port@}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @other@, namespace: @ns@-data}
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
            - {name: PORT, value: "@port@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @port@
