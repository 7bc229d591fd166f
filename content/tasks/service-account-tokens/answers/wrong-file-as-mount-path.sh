# fails: file
kubectl apply -f - <<EOF
apiVersion: v1
kind: Secret
metadata:
  name: @secret@
  namespace: @ns@
  annotations: {kubernetes.io/service-account.name: @account@}
type: kubernetes.io/service-account-token
EOF
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: token, mountPath: /etc/@dir@/token}]
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken:
                  path: token
                  audience: @audience@
                  expirationSeconds: @seconds@'
