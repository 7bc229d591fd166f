kubectl -n @ns@ create serviceaccount @account@
kubectl -n @ns@ patch serviceaccount @account@ \
  -p '{"automountServiceAccountToken": false}'
kubectl -n @ns@ set serviceaccount deployment @app@ @account@
# The pod's setting wins over that of the ServiceAccount.
kubectl -n @ns@ patch deployment @client@ -p '
spec:
  template:
    spec:
      serviceAccountName: @account@
      automountServiceAccountToken: true'
