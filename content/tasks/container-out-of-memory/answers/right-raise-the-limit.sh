# `kubectl describe pods` shows the reason OOMKilled under Last State.
pod=$(kubectl -n @ns@ get pods -o name)
kubectl -n @ns@ wait "$pod" --timeout 2m \
  --for jsonpath='{..lastState.terminated.reason}'=OOMKilled
name=$(kubectl -n @ns@ get "$pod" \
  -o jsonpath='{.status.containerStatuses[?(@.restartCount>0)].name}')
podschool answer @n@-container "$name"
kubectl -n @ns@ set resources deployment @app@ -c "$name" \
  --limits memory=@most@Mi
