# Compare `kubectl -n @ns@ top pods --containers` with these requests.
kubectl -n @ns@ get pods \
  -o 'custom-columns=:metadata.name,:spec.containers[*].name,:..memory'
podschool answer @n@-pod @over@
podschool answer @n@-container @two@
