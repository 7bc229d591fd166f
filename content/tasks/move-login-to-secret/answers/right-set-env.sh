kubectl -n @ns@ describe deployment @app@
kubectl -n @ns@ create secret generic @secret@ \
  --from-literal db-user=@user@ --from-literal db-password=@word@-@pin@
# This makes DB_USER of the key db-user, and replaces the old variable.
kubectl -n @ns@ set env deployment @app@ --from secret/@secret@
