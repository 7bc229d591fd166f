# This shows the Secret and the key behind the variable and behind the file.
kubectl -n @ns@ get deployment @app@ -o yaml
podschool answer @n@-secret "$(kubectl -n @ns@ get deployment @app@ \
  -o jsonpath='{..env[?(@.name=="DB_PASSWORD")]..secretKeyRef.name}')"
podschool answer @n@-password "$(kubectl -n @ns@ get secret @db@ \
  -o go-template='{{.data.@key@ | base64decode}}')"
podschool answer @n@-token "$(kubectl -n @ns@ get secret @api@ \
  -o go-template='{{.data.@item@ | base64decode}}')"
