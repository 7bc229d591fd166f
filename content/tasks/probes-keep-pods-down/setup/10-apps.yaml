apiVersion: apps/v1
kind: Deployment
metadata: {name: @first@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @first@}
  template:
    metadata:
      labels: {app: @first@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: PORT, value: "@port@"}
            - {name: DRAIN, value: 1s}
          readinessProbe:
            httpGet: {path: /readyz, port: @stale@}
            periodSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @second@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @second@}
  template:
    metadata:
      labels: {app: @second@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: WARM_UP, value: 12s}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: 8080
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}
            periodSeconds: 2
            failureThreshold: 2
            timeoutSeconds: 5
