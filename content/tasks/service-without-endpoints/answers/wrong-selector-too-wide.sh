# fails: only-its-pods
kubectl -n @ns@ set selector service @service@ app=@product@
