# fails: cause
kubectl -n @ns@ patch deployment @app@ -p '{"spec": {"strategy":
  {"rollingUpdate": {"maxSurge": @surge@, "maxUnavailable": 0}}}}'
kubectl -n @ns@ set image deployment @app@ web=podschool.test/web:1.1
kubectl -n @ns@ annotate deployment @app@ change-cause=ticket-@ticket@
