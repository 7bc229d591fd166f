kubectl -n @ns@ apply -k files/@ns@/base
