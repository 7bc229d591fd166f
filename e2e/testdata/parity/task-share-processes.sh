# Share a process namespace, so that one container sees and signals another's program.
pod pair <<END
shareProcessNamespace: true
containers:
- {name: tools, image: $TOOLS}
- {name: web, image: $WEB, env: [{name: DRAIN, value: 0s}], readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, timeoutSeconds: 10}}
END
ready pair
inside pair sh -c 'ps | grep -c "^ *1 .*pause"; ps | grep " web$" | { read pid rest; kill $pid; }'
reaches pod/pair '{.status.containerStatuses[?(@.name=="web")].restartCount}' 1
field pod/pair '{range .status.containerStatuses[*]}{.name}={.restartCount} {end}{..lastState.terminated.reason}'
await SIGTERM kubectl logs pair -c web --previous
