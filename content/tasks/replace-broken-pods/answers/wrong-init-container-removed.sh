# fails: first
kubectl -n @ns@ patch pod @first@ --dry-run=client -o yaml --type json \
  -p '[{"op": "remove", "path": "/spec/initContainers"}]' |
  kubectl replace --force -f -
kubectl -n @ns@ patch pod @second@ --dry-run=client -o yaml --type json \
  -p '[{"op": "remove", "path": "/spec/containers/0/command"}]' |
  kubectl replace --force -f -
