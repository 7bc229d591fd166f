# The checks need to know which volume each PVC had.
kubectl -n @ns@ wait pvc --all --for=jsonpath='{.status.phase}'=Bound --timeout=3m
