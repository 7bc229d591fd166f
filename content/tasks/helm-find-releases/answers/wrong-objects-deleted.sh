# fails: uninstalled
podschool answer @n@-release @ns@-@here@/@old@
podschool answer @n@-queue 'queue: @queue@'
kubectl -n @ns@-@there@ delete configmap @trial@
