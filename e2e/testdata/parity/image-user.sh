# The images run as an ordinary user, unless the pod names another.
client
pod root <<END
securityContext: {runAsUser: 0}
containers: [{name: tools, image: $TOOLS}]
END
pod refused <<END
securityContext: {runAsUser: 0, runAsNonRoot: true}
containers: [{name: tools, image: $TOOLS}]
END
ready client root
inside client id
attempt inside client touch /tmp/file
attempt inside client touch /etc/file
inside root sh -c 'id; whoami; touch /etc/file && ls /etc/file'
await CreateContainerConfigError row refused
events refused 'Warning Failed:'
