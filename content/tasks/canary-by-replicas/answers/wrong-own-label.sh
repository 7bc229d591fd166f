# fails: selected
kubectl -n @ns@ create deployment @canary@ \
  --image podschool.test/web:1.1 --replicas $((4 * @percent@ / 100))
kubectl -n @ns@ scale deployment @app@ --replicas $((4 - 4 * @percent@ / 100))
