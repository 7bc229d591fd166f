# With --revision N, the history shows the pod template of that revision.
kubectl -n @ns@ rollout history deployment @app@
kubectl -n @ns@ rollout undo deployment @app@ --to-revision @wanted@
kubectl -n @ns@ patch deployment @app@ \
  -p '{"spec": {"revisionHistoryLimit": @limit@}}'
