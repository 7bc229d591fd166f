# A new container has no metrics at first.
for pod in $(kubectl -n @ns@ get pods -o name); do
  metrics=pods.metrics.k8s.io/${pod#pod/}
  until kubectl -n @ns@ get $metrics -o jsonpath='{.containers[1]}'; do
    kubectl -n @ns@ wait $metrics --for create --timeout 3m
  done
done
most=0
kubectl -n @ns@ top pods --containers --no-headers |
  while read -r pod name _ used; do
    request=$(kubectl -n @ns@ get pod $pod \
      -o jsonpath="{.spec.containers[?(@.name=='$name')]..memory}")
    above=$((${used%Mi} - ${request%Mi}))
    if [ $above -gt $most ]; then
      most=$above
      podschool answer @n@-pod $pod
      podschool answer @n@-container $name
    fi
  done
