kubectl -n @ns@-servers wait pods --all --for condition=Ready --timeout 3m
kubectl -n @ns@ wait pod @client@ --for condition=Ready --timeout 3m
