# A podSelector alone means pods in the policy's own namespace.
kubectl -n @ns@ patch networkpolicy @api@ --type json -p '
- op: add
  path: /spec/ingress/0/from/0/namespaceSelector
  value: {matchLabels: {kubernetes.io/metadata.name: @ns@-edge}}'
# A policy sees the pod's port, and not the Service's.
kubectl -n @ns@ patch networkpolicy @db@ --type json -p '
- {op: replace, path: /spec/ingress/0/ports/0/port, value: @db_target@}'
