apiVersion: v1
kind: Secret
metadata:
  name: database
stringData:
  url: postgres://ledger:{{ .Values.password }}@database:5432/ledger
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: database
spec:
  serviceName: database
  selector:
    matchLabels: {app.kubernetes.io/component: database}
  template:
    metadata:
      labels: {app.kubernetes.io/component: database}
    spec:
      containers:
      - name: postgres
        image: postgres:17
        readinessProbe:
          exec: {command: [pg_isready]}
        livenessProbe:
          tcpSocket: {port: 5432}
        volumeMounts: [{name: data, mountPath: /var/lib/postgresql}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: fast
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 100Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: database
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: database}
  ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-the-ledger
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: database}
  ingress:
  - from: [{podSelector: {matchLabels: {app.kubernetes.io/component: ledger}}}]
