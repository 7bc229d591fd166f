# fails: version
filter='?(@.spec.group=="@ns@.example.com")'
crd=$(kubectl get crd -o jsonpath="{.items[$filter].metadata.name}")
podschool answer @n@-short \
  "$(kubectl get crd $crd -o jsonpath='{.spec.names.shortNames[0]}')"
podschool answer @n@-version v1
podschool answer @n@-object "$(kubectl -n @ns@ get $crd \
  -o jsonpath='{.items[?(@.spec.owner=="@owner@")].metadata.name}')"
