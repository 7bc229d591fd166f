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
      dnsPolicy: Default
      containers:
        - name: tools
          image: podschool.test/tools:1.0
---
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
            - {name: PORT, value: "@target@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @target@
---
apiVersion: v1
kind: Service
metadata: {name: @server@, namespace: @ns@}
spec:
  selector: {app: @server@}
  ports:
    - {port: @port@, targetPort: @target@, protocol: UDP}
