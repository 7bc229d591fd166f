# fails: variable
# With envFrom, each variable has the name of its key.
kubectl -n @ns@ create configmap @config@ \
  --from-literal region=@region@ --from-literal max-items=@items@
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          envFrom:
            - configMapRef: {name: @config@}
          volumeMounts: [{name: config, mountPath: /etc/@dir@}]
      volumes:
        - {name: config, configMap: {name: @config@}}'
