# How a container ends decides its pod's phase.
pod good <<END
restartPolicy: Never
nodeSelector: {kubernetes.io/hostname: worker-1}
containers: [{name: app, image: $TOOLS, command: ["true"]}]
END
quietly kubectl run bad --image "$TOOLS" --restart Never --command -- sh -c 'exit 3'
quietly kubectl run typo --image "$TOOLS" --restart Never --command -- slep 5
succeeds good
ending good
conditions pod/good | grep -v ToStartContainers # That one follows a moment later.
events good Scheduled Pulled Created Started
fails bad
ending bad
fails typo
ending typo
events typo 'Warning Failed:'
