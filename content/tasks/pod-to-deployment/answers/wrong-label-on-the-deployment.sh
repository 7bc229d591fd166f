# fails: labels
kubectl -n @ns@ create deployment @app@ \
  --image podschool.test/web:@tag@ --replicas @replicas@
kubectl -n @ns@ set env deployment @app@ PORT=@port@ BANNER=@banner@
kubectl -n @ns@ label deployment @app@ team=@team@
kubectl -n @ns@ delete pod @pod@ --now
