kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: @pod@}
spec:
  containers:
    - name: web
      image: podschool.test/web:@tag@
      env: [{name: PORT, value: "@port@"}]
      ports: [{name: http, containerPort: @port@}]
      readinessProbe:
        tcpSocket: {port: http}
        periodSeconds: @often@
      livenessProbe:
        exec:
          command: [/bin/sh, -c, "curl -f 'http://127.0.0.1:@port@/healthz'"]
        initialDelaySeconds: @delay@
        timeoutSeconds: @timeout@
EOF
