# fails: service
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Service
metadata: {name: @service@}
spec:
  type: ClusterIP
  selector: {app: @app@}
  ports: [{port: 8080}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: @app@}
spec:
  serviceName: @service@
  replicas: 2
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      containers:
        - name: store
          image: podschool.test/store:1.0
          volumeMounts:
            - {name: @claim@, mountPath: /data}
  volumeClaimTemplates:
    - metadata: {name: @claim@}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: @size@}
EOF
