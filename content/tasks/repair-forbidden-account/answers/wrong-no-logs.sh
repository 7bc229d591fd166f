# fails: logs
kubectl -n @ns@ patch rolebinding @reader@ -p '{"subjects": [
  {"kind": "ServiceAccount", "name": "@account@", "namespace": "@ns@"}]}'
kubectl -n @ns@ patch role @writer@ --type json -p '[{"op": "replace",
  "path": "/rules/0/apiGroups", "value": ["apps"]}]'
