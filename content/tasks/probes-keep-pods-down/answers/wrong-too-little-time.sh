# fails: startup
kubectl -n @ns@ patch deployment @first@ --type json -p '[{"op": "add",
  "path": "/spec/template/spec/containers/0/readinessProbe/httpGet/port",
  "value": @port@}]'
kubectl -n @ns@ patch deployment @second@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          startupProbe:
            httpGet: {path: /healthz, port: 8080}
            periodSeconds: 2
            failureThreshold: 15'
