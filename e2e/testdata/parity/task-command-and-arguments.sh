# Define a command and arguments for a container.
pod both <<END
restartPolicy: Never
containers:
- name: app
  image: $TOOLS
  env: [{name: MESSAGE, value: hello world}]
  command: [echo]
  args: ['\$(MESSAGE)', '\$\$(MESSAGE)', '\$MESSAGE', '\$(UNSET)']
END
pod shell <<END
restartPolicy: Never
containers: [{name: app, image: $TOOLS, workingDir: /tmp, command: [/bin/sh, -c], args: ['echo "\$0 \$1 in \$(pwd)"', zero, one]}]
END
quietly kubectl run only-args --image "$TOOLS" --restart Never -- echo args replace the default command
for name in both shell only-args; do
  succeeds $name
  kubectl logs $name
done
