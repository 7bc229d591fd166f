# fails: serves
kubectl -n shop rollout restart deployment web
