# fails: named
kubectl -n @ns@ create deployment @prefix@-@app@ \
  --image podschool.test/web:1.1 --replicas @replicas@
kubectl -n @ns@ patch deployment @prefix@-@app@ \
  -p '{"spec": {"template": {"metadata": {"labels": {"team": "@team@"}}}}}'
kubectl -n @ns@ expose deployment @prefix@-@app@ \
  --port @port@ --target-port 8080
