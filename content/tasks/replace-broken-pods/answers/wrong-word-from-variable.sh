# fails: first
kubectl -n @ns@ patch pod @first@ --dry-run=client -o yaml --type json \
  -p '[{"op": "replace", "path": "/spec/initContainers/0/command/2",
    "value": "echo @text@"},
    {"op": "replace", "path": "/spec/containers/0/env/0",
    "value": {"name": "BANNER", "value": "@text@"}}]' |
  kubectl replace --force -f -
kubectl -n @ns@ patch pod @second@ --dry-run=client -o yaml --type json \
  -p '[{"op": "remove", "path": "/spec/containers/0/command"}]' |
  kubectl replace --force -f -
