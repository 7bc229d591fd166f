# The old pod must have the node before the new one asks for it.
kubectl -n @ns@ rollout status deployment @second@
kubectl -n @ns@ set image deployment @second@ web=podschool.test/web:1.1
