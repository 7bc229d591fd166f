# A worker loses power, its pod leaves the Service, and both come back.
# Runs alone, since other scenarios have pods on that worker.
pod client <<END
nodeSelector: {kubernetes.io/hostname: worker-1}
containers: [{name: tools, image: $TOOLS}]
END
pod web <<END
nodeSelector: {kubernetes.io/hostname: worker-2}
volumes: [{name: scratch, emptyDir: {}}]
containers: [{name: web, image: $WEB, volumeMounts: [{name: scratch, mountPath: /scratch}]}]
END
quietly kubectl expose pod web --port 80 --target-port 8080
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
inside web touch /scratch/kept /tmp/lost
quietly podschool node stop worker-2
say before Kubernetes notices
attempt inside client wget -qO- -T 2 "$(field service/web '{.spec.clusterIP}')"
wait_for condition=Ready=Unknown node/worker-2
say afterwards
conditions node/worker-2
await NoExecute field node/worker-2 '{.spec.taints[?(@.effect=="NoExecute")].key} {.spec.taints[?(@.effect=="NoExecute")].effect}'
events web NodeNotReady
await refused inside client wget -qO- -T 2 web
quietly podschool node start worker-2
say back on
reaches pod/web '{.status.containerStatuses[0].restartCount}' 1
await 'web 1.0' inside client wget -qO- -T 2 web
field pod/web '{.status.phase} {..lastState.terminated.reason} {..lastState.terminated.exitCode}'
await kept inside web ls /scratch /tmp
