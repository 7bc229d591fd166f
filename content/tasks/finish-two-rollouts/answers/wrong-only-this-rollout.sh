# fails: second
kubectl -n @ns@ rollout resume deployment @first@
kubectl -n @ns@ scale deployment @second@ --replicas 0
kubectl -n @ns@ rollout status deployment @second@
kubectl -n @ns@ scale deployment @second@ --replicas 1
