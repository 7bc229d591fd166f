kubectl -n @ns@ label pod @pod@ team=blue tier=web
