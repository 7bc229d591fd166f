# The last FROM, USER and ENTRYPOINT count.
kubectl -n @ns@ describe configmap @app@-build
podschool answer @n@-base registry.example/@base@:@version@
podschool answer @n@-user @user@
# The container's args replace CMD.
kubectl -n @ns@ describe deployment @app@
podschool answer @n@-command '@program@ --workers=@workers@'
