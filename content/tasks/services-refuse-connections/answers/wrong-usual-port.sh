# fails: first
kubectl -n @ns@ patch service @first@ --type json -p '[{"op": "add",
  "path": "/spec/ports/0/targetPort", "value": 8080}]'
kubectl -n @ns@ patch service @second@ --type json -p '[{"op": "add",
  "path": "/spec/ports/0/targetPort", "value": @target@}]'
