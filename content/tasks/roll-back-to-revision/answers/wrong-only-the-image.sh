# fails: template
kubectl -n @ns@ set image deployment @app@ web=podschool.test/web:1.1
kubectl -n @ns@ patch deployment @app@ \
  -p '{"spec": {"revisionHistoryLimit": @limit@}}'
