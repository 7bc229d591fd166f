for pod in $(kubectl -n @ns@-servers get pods -o name); do
  ip=$(kubectl -n @ns@-servers get "$pod" -o jsonpath='{.status.podIP}')
  if kubectl -n @ns@ exec @client@ -- curl -sS -m 2 "$ip:@port@"; then
    podschool answer @n@-pod "$pod"
  fi
done
# There is no NAT between pods, as "client" in the reply shows.
podschool answer @n@-source \
  "$(kubectl -n @ns@ get pod @client@ -o jsonpath='{.status.podIP}')"
