# Prepare a pod with init containers, and debug one that fails.
pod site <<END
volumes: [{name: work, emptyDir: {}}]
initContainers:
- {name: write, image: $TOOLS, command: [sh, -c, 'echo prepared >/work/page'], volumeMounts: [{name: work, mountPath: /work}]}
- {name: gate, image: $TOOLS, command: [sh, -c, 'echo waiting; until [ -e /tmp/open ]; do sleep 1; done']}
containers: [{name: app, image: $TOOLS, volumeMounts: [{name: work, mountPath: /work}]}]
END
pod broken <<END
restartPolicy: Never
initContainers: [{name: migrate, image: $TOOLS, command: [sh, -c, 'echo no schema; exit 1']}]
containers: [{name: app, image: $TOOLS}]
END
await '^waiting' kubectl logs site -c gate
await Init:1/2 row site
conditions pod/site
attempt kubectl logs site -c app
kubectl exec site -c gate -- touch /tmp/open 2>/dev/null || true # The container may end before the exec does.
ready site
inside site cat /work/page
fails broken
row broken
kubectl logs broken -c migrate
