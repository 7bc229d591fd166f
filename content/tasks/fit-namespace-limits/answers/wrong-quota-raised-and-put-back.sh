# fails: running
kubectl -n @ns@ patch quota @quota@ \
  -p '{"spec": {"hard": {"requests.cpu": "1"}}}'
kubectl -n @ns@ set resources deployment @app@ \
  --limits memory=@max@Mi --requests cpu=$((@cpu@ / 2 + 1))m
kubectl -n @ns@ rollout status deployment @app@
kubectl -n @ns@ patch quota @quota@ \
  -p '{"spec": {"hard": {"requests.cpu": "@cpu@m"}}}'
