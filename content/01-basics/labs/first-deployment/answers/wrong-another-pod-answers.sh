# fails: exposed
# Only the extra pod has a port of that name, so it gets every request.
kubectl -n shop create deployment web --image=podschool.test/web:1.0 --replicas=3
kubectl -n shop rollout status deployment web
kubectl -n shop run extra --image=podschool.test/web:1.0 --labels=app=web --overrides='{"spec":{"containers":[
  {"name":"web","image":"podschool.test/web:1.0","ports":[{"name":"http","containerPort":8080}]}]}}'
kubectl -n shop expose deployment web --port=80 --target-port=http
