# In single quotes, the shell leaves the $ alone.
kubectl -n @ns@ create secret generic @secret@ \
  --from-literal account=@account@ --from-literal 'token=@word@$@pin@'
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          volumeMounts: [{name: token, mountPath: /etc/@dir@}]
      volumes:
        - name: token
          secret:
            secretName: @secret@
            items: [{key: token, path: @file@, mode: 0444}]'
