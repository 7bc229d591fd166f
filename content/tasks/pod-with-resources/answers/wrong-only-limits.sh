# fails: requests
# A limit with no request becomes the request too.
kubectl -n @ns@ run @pod@ --image podschool.test/web:@tag@ \
  --dry-run=client -o yaml |
  kubectl set resources --local -f - -o yaml \
    --limits cpu=@max_cpu@m,memory=@max_memory@Mi |
  kubectl -n @ns@ apply -f -
