# At a terminal, compare these:
#   kubectl -n @ns@ top pods --containers
#   kubectl -n @ns@ describe pods | grep -E '^Name:|^  [a-z]+:$|memory'
# The rest reads the same numbers from the API.
most=0
for pod in $(kubectl -n @ns@ get pods -o name); do
  pod=${pod#pod/}
  kubectl -n @ns@ wait --for create --timeout 3m \
    pods.metrics.k8s.io "$pod"
  for name in $(kubectl -n @ns@ get pod "$pod" \
    -o jsonpath='{.spec.containers[*].name}'); do
    its="containers[?(@.name=='$name')]"
    request=$(kubectl -n @ns@ get pod "$pod" \
      -o jsonpath="{.spec.$its.resources.requests.memory}")
    used=
    until [ -n "$used" ]; do # A new container has no metrics yet.
      used=$(kubectl -n @ns@ get pods.metrics.k8s.io "$pod" \
        -o jsonpath="{.$its.usage.memory}")
    done
    case $used in *Ki) used=$((${used%Ki} / 1024)) ;; esac
    above=$((${used%Mi} - ${request%Mi}))
    if [ "$above" -gt "$most" ]; then
      most=$above
      podschool answer @n@-pod "$pod"
      podschool answer @n@-container "$name"
    fi
  done
done
