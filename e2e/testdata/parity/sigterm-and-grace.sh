# Process 1 gets SIGTERM only if it handles it, and SIGKILL when the grace period is over.
pod polite <<END
terminationGracePeriodSeconds: 200
containers: [{name: app, image: $TOOLS, command: [sh, -c, 'trap "echo goodbye; exit 7" TERM; echo trapped; sleep 3600 & wait']}]
END
pod deaf <<END
terminationGracePeriodSeconds: 3
containers: [{name: app, image: $TOOLS, command: [sleep, "3600"]}]
END
client
ready polite deaf client
quietly await trapped kubectl logs polite
# The finalizer keeps each pod's last status there to be read.
quietly kubectl patch pod polite deaf client -p '{"metadata": {"finalizers": ["podschool.test/hold"]}}'
quietly kubectl delete pod polite deaf client --wait=false
succeeds client
fails polite
fails deaf
for name in client polite deaf; do ending $name; done
events deaf Killing
quietly kubectl patch pod polite deaf client -p '{"metadata": {"finalizers": null}}'
