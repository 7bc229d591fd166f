# fails: reads
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      securityContext: {runAsUser: @uid@}'
kubectl -n @ns@ patch deployment @reader@ -p '
spec:
  template:
    spec:
      securityContext: {runAsUser: @uid@}'
