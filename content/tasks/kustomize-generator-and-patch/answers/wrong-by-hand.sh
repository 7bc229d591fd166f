# fails: setting
kubectl -n @ns@ create configmap @settings@-b7f2k9m4t6 \
  --from-literal BANNER=@banner@ --from-literal QUEUE=@queue@ \
  --from-literal DRAIN=1s
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          envFrom: [{configMapRef: {name: @settings@-b7f2k9m4t6}}]
          resources: {limits: {memory: @memory@Mi}}'
