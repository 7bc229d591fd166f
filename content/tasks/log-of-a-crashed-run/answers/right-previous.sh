kubectl -n @ns@ wait pod @pod@ --timeout 2m \
  --for jsonpath='{.status.containerStatuses[0].restartCount}'=1
# `kubectl describe pod` shows this under Last State.
podschool answer @n@-code "$(kubectl -n @ns@ get pod @pod@ \
  -o jsonpath='{..lastState.terminated.exitCode}')"
line=$(kubectl -n @ns@ logs @pod@ --previous --tail 1)
podschool answer @n@-batch "${line##* }"
