# logs follows a container to its end, and takes the usual flags.
pod talker <<END
restartPolicy: Never
containers:
- {name: talker, image: $TOOLS, command: [sh, -c, 'seq 3; until [ -e /tmp/go ]; do sleep 1; done; echo last >&2']}
END
ready talker
kubectl logs -f talker >followed &
quietly await 3 cat followed
inside talker touch /tmp/go 2>/dev/null || true # The container may end before the exec does.
wait $!
cat followed
say flags
kubectl logs talker --tail 2 --prefix
kubectl logs talker --tail 1 --timestamps
kubectl logs talker --limit-bytes 4
attempt kubectl logs talker --previous
