apiVersion: v1
kind: Namespace
metadata: {name: @ns@-edge}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @front@, namespace: @ns@-edge}
spec:
  selector:
    matchLabels: {app: @front@}
  template:
    metadata:
      labels: {app: @front@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: tools
          image: podschool.test/tools:1.0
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
          image: podschool.test/web:1.0
          env:
            - {name: PORT, value: "@api_port@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @api_port@
---
apiVersion: v1
kind: Service
metadata: {name: @api@, namespace: @ns@}
spec:
  selector: {app: @api@}
  ports:
    - {port: @api_port@, targetPort: @api_port@}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @db@, namespace: @ns@}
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
            - {name: PORT, value: "@db_target@"}
            - {name: DRAIN, value: 1s}
          ports:
            - containerPort: @db_target@
---
apiVersion: v1
kind: Service
metadata: {name: @db@, namespace: @ns@}
spec:
  selector: {app: @db@}
  ports:
    - {port: @db_port@, targetPort: @db_target@}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @api@, namespace: @ns@}
spec:
  podSelector:
    matchLabels: {app: @api@}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: @front@}
      ports:
        - port: @api_port@
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: @db@, namespace: @ns@}
spec:
  podSelector:
    matchLabels: {app: @db@}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: @api@}
      ports:
        - port: @db_port@
