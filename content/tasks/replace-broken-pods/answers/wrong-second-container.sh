# fails: second
kubectl -n @ns@ patch pod @first@ --dry-run=client -o yaml --type json \
  -p '[{"op": "replace", "path": "/spec/initContainers/0/command/2",
    "value": "echo @text@ > /page/banner"}]' |
  kubectl replace --force -f -
kubectl -n @ns@ patch pod @second@ --dry-run=client -o yaml --type json \
  -p '[{"op": "replace", "path": "/spec/containers/0/command",
    "value": ["sleep", "86400"]},
    {"op": "add", "path": "/spec/containers/-",
    "value": {"name": "server", "image": "podschool.test/web:1.0"}}]' |
  kubectl replace --force -f -
