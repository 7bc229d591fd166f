# fails: token
# The file token has the value of another key.
podschool answer @n@-secret "$(kubectl -n @ns@ get deployment @app@ \
  -o jsonpath='{..env[?(@.name=="DB_PASSWORD")]..secretKeyRef.name}')"
podschool answer @n@-password "$(kubectl -n @ns@ get secret @db@ \
  -o go-template='{{.data.@key@ | base64decode}}')"
podschool answer @n@-token "$(kubectl -n @ns@ get secret @api@ \
  -o go-template='{{.data.token | base64decode}}')"
