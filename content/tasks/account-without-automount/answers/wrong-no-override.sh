# fails: token
kubectl -n @ns@ create serviceaccount @account@
kubectl -n @ns@ patch serviceaccount @account@ \
  -p '{"automountServiceAccountToken": false}'
kubectl -n @ns@ set serviceaccount deployment @app@ @account@
kubectl -n @ns@ set serviceaccount deployment @client@ @account@
