# fails: kept
# The class standard gives its volumes the reclaim policy Delete.
kubectl -n @ns@ delete deployment/@app@ pvc/@kept@ pvc/@scratch@
