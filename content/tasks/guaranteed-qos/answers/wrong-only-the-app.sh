# fails: guaranteed
# The init container still has no limits.
kubectl -n @ns@ set resources deployment @app@ -c web \
  --requests cpu=@cpu@m,memory=@memory@Mi --limits cpu=@cpu@m,memory=@memory@Mi
