# With `kubectl edit`, add the same lines to the container.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          readinessProbe:
            httpGet: {path: /readyz, port: @port@}
            initialDelaySeconds: @delay@
            periodSeconds: @often@
          livenessProbe:
            httpGet: {path: /healthz, port: @port@}
            periodSeconds: @seldom@
            failureThreshold: @failures@'
