apiVersion: apps/v1
kind: Deployment
metadata: {name: @server@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @server@}
  template:
    metadata:
      labels: {app: @server@}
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
metadata: {name: @server@, namespace: @ns@}
spec:
  selector: {app: @server@}
  ports:
    - {port: @port@, targetPort: @port@}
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
