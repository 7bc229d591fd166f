# An annotation configures nothing. The embedded cluster has no such ConfigMap to put it on.
for map in $(kubectl -n kube-system get configmap coredns --ignore-not-found -o name); do
  kubectl -n kube-system annotate "$map" note='payments.example is shadowed'
done
kubectl -n shop set env deployment/checkout PAYMENTS_URL=http://payments.example./v1/charges
