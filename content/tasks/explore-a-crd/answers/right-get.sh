filter='?(@.spec.group=="@ns@.example.com")'
crd=$(kubectl get crd -o jsonpath="{.items[$filter].metadata.name}")
podschool answer @n@-short \
  "$(kubectl get crd $crd -o jsonpath='{.spec.names.shortNames[0]}')"
# `api-resources` shows the preferred version, which may be another.
podschool answer @n@-version "$(kubectl get crd $crd \
  -o jsonpath='{.spec.versions[?(@.storage==true)].name}')"
podschool answer @n@-object "$(kubectl -n @ns@ get $crd \
  -o jsonpath='{.items[?(@.spec.owner=="@owner@")].metadata.name}')"
