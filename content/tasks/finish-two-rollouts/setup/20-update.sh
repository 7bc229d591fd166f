# The old pod must have the node before the new one asks for it. It need not run yet.
kubectl -n @ns@ wait deployment @second@ --for jsonpath='{.status.replicas}'=1 --timeout 3m
kubectl -n @ns@ wait pods -l app=@second@ --for condition=PodScheduled --timeout 3m
kubectl -n @ns@ set image deployment @second@ web=podschool.test/web:1.1
