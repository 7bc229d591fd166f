# A pod waits for a ConfigMap or Secret that is not there, and starts once it is.
pod mounts <<END
volumes: [{name: settings, configMap: {name: settings}}]
containers: [{name: tools, image: $TOOLS, volumeMounts: [{name: settings, mountPath: /settings}]}]
END
pod reads <<END
containers: [{name: tools, image: $TOOLS, envFrom: [{secretRef: {name: login}}]}]
END
events mounts '"settings" not found'
await ContainerCreating row mounts
await CreateContainerConfigError row reads
events reads '"login" not found'
quietly kubectl create configmap settings --from-literal mode=fast
quietly kubectl create secret generic login --from-literal USER=ada
ready mounts reads
inside mounts ls /settings
inside reads printenv USER
