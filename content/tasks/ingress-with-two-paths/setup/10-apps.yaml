apiVersion: apps/v1
kind: Deployment
metadata: {name: @site@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @site@}
  template:
    metadata:
      labels: {app: @site@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/echo:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @site@, namespace: @ns@}
spec:
  selector: {app: @site@}
  ports:
    - {port: @site_port@, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @api@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @api@}
  template:
    metadata:
      labels: {app: @api@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/echo:1.0
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @api@, namespace: @ns@}
spec:
  selector: {app: @api@}
  ports:
    - {port: @api_port@, targetPort: 8080}
