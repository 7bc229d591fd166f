kubectl -n @ns@ create deployment @app@-green \
  --image podschool.test/web:1.1 --replicas @replicas@
kubectl -n @ns@ rollout status deployment @app@-green
# This replaces the whole selector, where a patch would add to it.
kubectl -n @ns@ set selector service @service@ app=@app@-green
kubectl -n @ns@ scale deployment @app@-blue --replicas 0
