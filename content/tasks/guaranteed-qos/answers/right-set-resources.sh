# Init containers count too. Without -c, this sets every container.
kubectl -n @ns@ set resources deployment @app@ \
  --requests cpu=@cpu@m,memory=@memory@Mi --limits cpu=@cpu@m,memory=@memory@Mi
