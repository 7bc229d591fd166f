kubectl get ingressclasses
kubectl -n @ns@ get services
# A backend's port is the Service's, and not the container's.
kubectl -n @ns@ patch ingress @ingress@ --type json -p '
- {op: replace, path: /spec/ingressClassName, value: podschool}
- op: replace
  path: /spec/rules/0/http/paths/1/backend/service/name
  value: @site@
- op: replace
  path: /spec/rules/0/http/paths/0/backend/service/port/number
  value: @api_port@'
