apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: ledger}
  template:
    metadata:
      labels: {app.kubernetes.io/component: ledger}
    spec:
      containers:
      - name: ledger
        image: registry.example/ledger:7
        env:
        - name: DATABASE_URL
          valueFrom: {secretKeyRef: {name: database, key: url}}
        readinessProbe:
          grpc: {port: 9000}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
spec:
  selector: {app.kubernetes.io/component: ledger}
  ports: [{port: 9000}]
