# A container that keeps failing is restarted ever more slowly, and its last log is kept.
pod crasher <<END
containers: [{name: app, image: $TOOLS, command: [sh, -c, 'echo no database; exit 3']}]
END
await '^Running CrashLoopBackOff Error' resynced crasher field pod/crasher '{.status.phase} {..state.waiting.reason} {..lastState.terminated.reason} {..lastState.terminated.exitCode} {..state.waiting.message}'
events crasher BackOff Pulled Created Started
await database kubectl logs crasher --previous
