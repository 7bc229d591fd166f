kubectl -n @ns@ patch deployment @app@ -p '{"spec": {"strategy":
  {"rollingUpdate": {"maxSurge": @surge@, "maxUnavailable": 0}}}}'
kubectl -n @ns@ set image deployment @app@ web=podschool.test/web:1.1
# Annotate after the update, or the old revision gets this text too.
kubectl -n @ns@ annotate deployment @app@ \
  kubernetes.io/change-cause=ticket-@ticket@
