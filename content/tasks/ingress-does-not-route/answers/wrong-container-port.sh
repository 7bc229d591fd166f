# fails: prefix
kubectl -n @ns@ patch ingress @ingress@ --type json -p '
- {op: replace, path: /spec/ingressClassName, value: podschool}
- op: replace
  path: /spec/rules/0/http/paths/1/backend/service/name
  value: @site@'
