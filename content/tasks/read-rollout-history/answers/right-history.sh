# Each revision is a ReplicaSet, and this list shows their images.
kubectl -n @ns@ get replicasets -o wide
podschool answer @n@-revision "$(kubectl -n @ns@ get replicaset \
  @app@-6d5f8b7c94 -o jsonpath='{..deployment\.kubernetes\.io/revision}')"
# The history has the change causes. With --revision, it shows a template.
kubectl -n @ns@ rollout history deployment @app@
podschool answer @n@-queue "$(kubectl -n @ns@ rollout history \
  deployment @app@ --revision @asked@ \
  -o jsonpath='{..env[?(@.name=="QUEUE")].value}')"
