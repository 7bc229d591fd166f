as=system:serviceaccount:@ns@
for name in $(kubectl -n @ns@ get serviceaccounts \
  -o jsonpath='{.items[*].metadata.name}'); do
  if kubectl -n @ns@ auth can-i @verb@ @resource@ --as $as:$name; then
    podschool answer @n@-account $name
  fi
  # `can-i create pods/exec` would ask about a pod named exec.
  if kubectl -n @ns@ auth can-i create pods --subresource exec \
    --as $as:$name; then
    podschool answer @n@-exec $name
  fi
done
# `describe roles` shows that the permission comes from a wildcard.
role=$(kubectl -n @ns@ get roles \
  -o jsonpath='{.items[?(@.rules[0].verbs[0]=="*")].metadata.name}')
podschool answer @n@-binding "$(kubectl -n @ns@ get rolebindings \
  -o jsonpath="{.items[?(@.roleRef.name=='$role')].metadata.name}")"
