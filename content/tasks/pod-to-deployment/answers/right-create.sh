kubectl -n @ns@ describe pod @pod@
kubectl -n @ns@ create deployment @app@ \
  --image podschool.test/web:@tag@ --replicas @replicas@
kubectl -n @ns@ set env deployment @app@ PORT=@port@ BANNER=@banner@
kubectl -n @ns@ patch deployment @app@ \
  -p 'spec: {template: {metadata: {labels: {team: @team@}}}}'
kubectl -n @ns@ delete pod @pod@ --now
