# Read it with `kubectl describe`. The quorum is a majority of all members,
# healthy or not.
all=0 healthy=0
for word in $(kubectl -n @ns@ get configmap @report@ \
  -o jsonpath='{.data.endpoint-health}'); do
  case $word in
    healthy:) all=$((all + 1)) healthy=$((healthy + 1)) ;;
    unhealthy:) all=$((all + 1)) ;;
  esac
done
quorum=$((all / 2 + 1))
podschool answer @n@-quorum $quorum
podschool answer @n@-spare $((healthy - quorum))
# The holder of a Lease is NODE_UUID.
holder=$(kubectl -n @ns@ get lease kube-scheduler \
  -o jsonpath='{.spec.holderIdentity}')
podschool answer @n@-scheduler "${holder%_*}"
