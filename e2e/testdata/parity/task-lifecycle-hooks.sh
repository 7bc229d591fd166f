# Attach handlers to a container's start and stop.
pod hooked <<END
terminationGracePeriodSeconds: 200
containers:
- name: app
  image: $TOOLS
  command: [sh, -c, 'trap "cat /tmp/story; echo then SIGTERM; exit" TERM; echo trapped; sleep 3600 & wait']
  lifecycle:
    postStart: {exec: {command: [sh, -c, 'echo postStart ran >>/tmp/story']}}
    preStop: {exec: {command: [sh, -c, 'echo preStop ran >>/tmp/story']}}
END
pod failing <<END
containers: [{name: app, image: $TOOLS, lifecycle: {preStop: {exec: {command: ["false"]}}}}]
END
ready hooked failing
kubectl logs -f hooked >followed &
quietly await trapped cat followed
quietly kubectl delete pod hooked failing
wait $!
cat followed
events failing FailedPreStopHook Killing
