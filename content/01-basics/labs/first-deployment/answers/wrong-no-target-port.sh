# fails: exposed
# cause: service-port-mismatch
kubectl -n shop create deployment web \
  --image=podschool.test/web:1.0 --port=8080 --replicas=3
kubectl -n shop expose deployment web --port=80
