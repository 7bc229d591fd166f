# A pod's command cannot be changed, so each pod must be replaced.
# `kubectl edit` is rejected, but saves a file for `replace --force -f`.
kubectl -n @ns@ patch pod @first@ --dry-run=client -o yaml --type json \
  -p '[{"op": "replace", "path": "/spec/initContainers/0/command/2",
    "value": "echo @text@ > /page/banner"}]' |
  kubectl replace --force -f -
kubectl -n @ns@ patch pod @second@ --dry-run=client -o yaml --type json \
  -p '[{"op": "remove", "path": "/spec/containers/0/command"}]' |
  kubectl replace --force -f -
