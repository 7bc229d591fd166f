# Set the user and the groups that a pod runs as, and that own its volumes.
quietly kubectl create secret generic login --from-literal user=ada
pod secured <<END
securityContext: {runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000, supplementalGroups: [4000]}
volumes: [{name: data, emptyDir: {}}, {name: login, secret: {secretName: login, defaultMode: 0400}}]
containers:
- {name: first, image: $TOOLS, volumeMounts: [{name: data, mountPath: /data}, {name: login, mountPath: /login}]}
- {name: second, image: $TOOLS, securityContext: {runAsUser: 65534}}
END
ready secured
inside secured id
attempt inside secured whoami
kubectl exec secured -c second -- whoami
inside secured sh -c 'touch /data/file; ls -ld /data /data/file' | sed -E 's/^([^ ]+) +[0-9]+ +([^ ]+) +([^ ]+) .* /\1 \2 \3 /'
inside secured grep . /login/user
