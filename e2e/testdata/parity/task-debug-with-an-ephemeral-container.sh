# Debug a running pod with an ephemeral container, which shares its network and may see its processes.
web web
ready web
quietly kubectl debug web --profile general --image "$TOOLS" --container look --target web --quiet -- \
  sh -c 'wget -qO- 127.0.0.1:8080; ps | grep -c "^ *1 .*web$"; exit 2'
reaches pod/web '{.status.ephemeralContainerStatuses[0].state.terminated.exitCode}' 2
kubectl logs web -c look
field pod/web '{.status.ephemeralContainerStatuses[0].state.terminated.reason} {.status.ephemeralContainerStatuses[0].restartCount}'
row web
