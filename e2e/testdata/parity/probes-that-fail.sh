# What the kubelet reports of each type of probe when it fails.
pod probed <<END
containers:
- {name: http, image: $WEB, readinessProbe: {httpGet: {path: /missing, port: 8080}, periodSeconds: 5}}
- {name: closed, image: $TOOLS, readinessProbe: {httpGet: {port: 9001}, periodSeconds: 5}}
- {name: tcp, image: $TOOLS, readinessProbe: {tcpSocket: {port: 9002}, periodSeconds: 5}}
END
pod executed <<END
containers:
- {name: fails, image: $TOOLS, readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 5, timeoutSeconds: 10}}
- {name: slow, image: $TOOLS, readinessProbe: {exec: {command: [sleep, "60"]}, periodSeconds: 5}}
END
pod hung <<END
containers:
- {name: web, image: $WEB, env: [{name: HANG_AFTER, value: 1s}], readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 5}}
END
events probed 'statuscode' '9001.*refused' '9002.*refused'
events executed '/tmp/ready' 'timed out'
events hung 'context deadline exceeded .Client.Timeout'
await Running row probed
conditions pod/probed
