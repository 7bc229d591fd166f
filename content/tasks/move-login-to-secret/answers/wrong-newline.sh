# fails: secret
# `echo VALUE | base64` encodes a newline too.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Secret
metadata: {name: @secret@}
stringData:
  db-user: |
    @user@
  db-password: |
    @word@-@pin@
EOF
kubectl -n @ns@ set env deployment @app@ --from secret/@secret@
