# Find out why a pod failed from its termination message.
pod stopped <<END
restartPolicy: Never
containers:
- {name: a-default, image: $TOOLS, command: [sh, -c, 'echo out of cheese >/dev/termination-log; exit 1']}
- {name: b-moved, image: $TOOLS, terminationMessagePath: /tmp/why, command: [sh, -c, 'echo all done >/tmp/why']}
- {name: c-logged, image: $TOOLS, terminationMessagePolicy: FallbackToLogsOnError, command: [sh, -c, 'echo from the log; exit 2']}
END
fails stopped
field pod/stopped '{range .status.containerStatuses[*]}{.name} {.state.terminated.exitCode} {.state.terminated.message}{end}'
