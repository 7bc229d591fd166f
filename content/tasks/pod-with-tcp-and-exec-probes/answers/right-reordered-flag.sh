kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: @pod@}
spec:
  containers:
    - name: web
      image: podschool.test/web:@tag@
      env: [{name: PORT, value: "@port@"}]
      readinessProbe:
        tcpSocket: {port: @port@}
        periodSeconds: @often@
      livenessProbe:
        exec:
          command: [curl, "http://127.0.0.1:@port@/healthz", --fail]
        initialDelaySeconds: @delay@
        timeoutSeconds: @timeout@
EOF
