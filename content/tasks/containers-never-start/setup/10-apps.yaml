apiVersion: v1
kind: ConfigMap
metadata: {name: @config@, namespace: @ns@}
data:
  @key@: Welcome to @text@
---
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
          image: podschool.test/@typo@@tag@
          env:
            - {name: DRAIN, value: 1s}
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
          image: podschool.test/web:@tag@
          env:
            - name: BANNER
              valueFrom:
                configMapKeyRef: {name: @config@, key: banner}
            - {name: DRAIN, value: 1s}
