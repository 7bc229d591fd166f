kubectl -n @ns@ describe configmap @config@
kubectl -n @ns@ create configmap @next@ --from-literal MAX_ITEMS=@new@ \
  --from-literal LOG_LEVEL=@level@ --from-literal QUEUE=@queue@
kubectl -n @ns@ patch configmap @next@ -p 'immutable: true'
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          envFrom:
            - configMapRef: {name: @next@}'
