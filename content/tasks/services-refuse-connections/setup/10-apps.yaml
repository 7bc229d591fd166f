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
            - {name: PORT, value: "@listens@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @declared@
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
            - {name: PORT, value: "@target@"}
            - {name: DRAIN, value: 1s}
          ports:
            - {name: @name@, containerPort: @target@}
---
apiVersion: v1
kind: Service
metadata: {name: @first@, namespace: @ns@}
spec:
  selector: {app: @first@}
  ports:
    - {port: 80, targetPort: @declared@}
---
apiVersion: v1
kind: Service
metadata: {name: @second@, namespace: @ns@}
spec:
  selector: {app: @second@}
  ports:
    - {port: @port@, targetPort: http}
