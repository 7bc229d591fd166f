kubectl -n @ns@ create configmap @config@ \
  --from-literal region=@region@ --from-literal max-items=@items@
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          env:
            - name: APP_REGION
              valueFrom:
                configMapKeyRef: {name: @config@, key: region}
          volumeMounts: [{name: config, mountPath: /etc/@dir@}]
      volumes:
        - {name: config, configMap: {name: @config@}}'
