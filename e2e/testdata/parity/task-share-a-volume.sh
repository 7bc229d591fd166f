# Let two containers talk through an emptyDir, which outlives a restart as their own files do not.
pod pair <<END
volumes: [{name: shared, emptyDir: {}}]
containers:
- {name: writer, image: $TOOLS, volumeMounts: [{name: shared, mountPath: /out}]}
- {name: reader, image: $TOOLS, volumeMounts: [{name: shared, mountPath: /in}]}
END
ready pair
inside pair sh -c 'echo hello >/out/note; touch /tmp/own'
kubectl exec pair -c reader -- cat /in/note
attempt kubectl exec pair -c reader -- ls /tmp/own
inside pair kill 1 2>/dev/null || true # The container may end before the exec does.
reaches pod/pair '{.status.containerStatuses[?(@.name=="writer")].restartCount}' 1
await hello inside pair cat /out/note
attempt inside pair ls /tmp/own
field pod/pair '{..lastState.terminated.reason} {..lastState.terminated.exitCode}'
