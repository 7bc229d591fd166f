apiVersion: apps/v1
kind: Deployment
metadata: {name: @old@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @old@}
  template:
    metadata:
      labels: {app: @old@}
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
metadata: {name: @old@, namespace: @ns@}
spec:
  selector: {app: @old@}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @new@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @new@}
  template:
    metadata:
      labels: {app: @new@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/web:1.1
          env:
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata: {name: @new@, namespace: @ns@}
spec:
  selector: {app: @new@}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: main, namespace: @ns@}
spec:
  gatewayClassName: podschool
  listeners:
    - {name: http, protocol: HTTP, port: 80}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: @route@, namespace: @ns@}
spec:
  parentRefs:
    - name: main
  hostnames: [@ns@.example]
  rules:
    - backendRefs:
        - {name: @old@, port: 80}
