# The binding names another subject, and two rules match no request.
kubectl -n @ns@ patch rolebinding @reader@ -p '{"subjects": [
  {"kind": "ServiceAccount", "name": "@account@", "namespace": "@ns@"}]}'
kubectl -n @ns@ patch role @reader@ --type json -p '[{"op": "replace",
  "path": "/rules/1/resources", "value": ["pods/log"]}]'
kubectl -n @ns@ patch role @writer@ --type json -p '[{"op": "replace",
  "path": "/rules/0/apiGroups", "value": ["apps"]}]'
