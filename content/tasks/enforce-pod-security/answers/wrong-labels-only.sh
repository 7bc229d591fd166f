# fails: complies
kubectl label namespace @ns@ \
  pod-security.kubernetes.io/enforce=baseline \
  pod-security.kubernetes.io/@mode@=restricted
