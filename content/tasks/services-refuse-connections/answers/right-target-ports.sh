# A containerPort opens nothing. The log says where the app listens.
kubectl -n @ns@ patch service @first@ --type json -p '[{"op": "add",
  "path": "/spec/ports/0/targetPort", "value": @listens@}]'
# A named target port must be the name of a port of the pod.
kubectl -n @ns@ patch service @second@ --type json -p '[{"op": "add",
  "path": "/spec/ports/0/targetPort", "value": "@name@"}]'
