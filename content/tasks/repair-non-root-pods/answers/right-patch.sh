# The kubelet needs a numeric user that is not 0.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      securityContext: {runAsUser: @uid@}'
# Only its owner and its group may read the Secret's file.
kubectl -n @ns@ patch deployment @reader@ -p '
spec:
  template:
    spec:
      securityContext: {fsGroup: 10001}'
