# fails: second-hop
kubectl -n @ns@ patch networkpolicy @api@ --type json -p '
- op: add
  path: /spec/ingress/0/from/0/namespaceSelector
  value: {matchLabels: {kubernetes.io/metadata.name: @ns@-edge}}'
kubectl -n @ns@ patch networkpolicy @db@ --type json -p '
- {op: replace, path: /spec/ingress/0/ports/0/port, value: @db_target@}
- op: add
  path: /spec/ingress/0/ports/-
  value: {port: @db_target@, protocol: UDP}'
