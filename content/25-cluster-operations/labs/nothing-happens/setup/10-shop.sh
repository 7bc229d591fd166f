kubectl create namespace shop
kubectl -n shop create deployment cart --image podschool.test/web:1.0
kubectl -n shop rollout status deployment cart --timeout=3m
