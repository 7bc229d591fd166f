kubectl -n @ns@ rollout resume deployment @first@
# Anti-affinity keeps the new pod off the node, so the old one must go first.
kubectl -n @ns@ patch deployment @second@ -p '{"spec": {"strategy":
  {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}}}'
