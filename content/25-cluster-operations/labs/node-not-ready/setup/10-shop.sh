kubectl create namespace shop
kubectl -n shop create deployment web --image podschool.test/web:1.0 --replicas 2
kubectl -n shop rollout status deployment web --timeout=3m
