# Hand credentials to a pod, as files and as variables.
quietly kubectl create secret generic login --from-literal user=ada --from-literal 'password=s3cr3t $!'
pod app <<END
volumes: [{name: open, secret: {secretName: login}}, {name: strict, secret: {secretName: login, defaultMode: 0400}}]
containers:
- name: tools
  image: $TOOLS
  env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}]
  volumeMounts: [{name: open, mountPath: /open}, {name: strict, mountPath: /strict}]
END
ready app
inside app sh -c 'printenv PASSWORD; ls /open; grep . /open/user /open/password'
say mode 0400 is for root alone
attempt inside app cat /strict/user
attempt inside app rm /open/user
