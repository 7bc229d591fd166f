# Compare the selector with `kubectl -n @ns@ get pods --show-labels`.
kubectl -n @ns@ set selector service @service@ \
  app=@product@,@key@=@value@
