# fails: liveness
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            initialDelaySeconds: @delay@
            periodSeconds: @often@
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: @seldom@
            initialDelaySeconds: @failures@'
