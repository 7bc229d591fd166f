# With --local, set resources edits the manifest before the pod exists.
kubectl -n @ns@ run @pod@ --image podschool.test/web:@tag@ \
  --dry-run=client -o yaml |
  kubectl set resources --local -f - -o yaml \
    --requests cpu=@cpu@m,memory=@memory@Mi --limits cpu=@max_cpu@m,memory=@max_memory@Mi |
  kubectl -n @ns@ apply -f -
