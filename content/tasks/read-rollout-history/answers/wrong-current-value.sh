# fails: queue
podschool answer @n@-revision 'revision @bad@'
podschool answer @n@-queue "$(kubectl -n @ns@ get deployment @app@ \
  -o 'jsonpath={.spec.template.spec.containers[0].env[1].value}')"
