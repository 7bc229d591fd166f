kubectl -n @ns@ describe limitrange,quota
# With a quota on CPU requests, each pod needs one, and both must fit into it.
kubectl -n @ns@ set resources deployment @app@ \
  --limits memory=@max@Mi --requests cpu=10m
