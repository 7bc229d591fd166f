# fails: tier
kubectl -n @ns@ label pod @pod@ team=blue
