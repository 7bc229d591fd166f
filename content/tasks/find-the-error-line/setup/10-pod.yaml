apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: @ns@}
data:
  work.sh: |
    for i in $(seq 120); do
      order=$((@base@ + 1000 * $1 + 7 * i))
      case "$1:$i" in
        @which@:@line@) echo "ERROR order $order was rejected" ;;
        *3) echo "WARN order $order was slow" ;;
        *) echo "INFO order $order was accepted" ;;
      esac
    done
    exec pause
---
apiVersion: v1
kind: Pod
metadata: {name: @pod@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: @one@
      image: podschool.test/tools:1.0
      command: [sh, /scripts/work.sh, "0"]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
    - name: @two@
      image: podschool.test/tools:1.0
      command: [sh, /scripts/work.sh, "1"]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
    - name: @three@
      image: podschool.test/tools:1.0
      command: [sh, /scripts/work.sh, "2"]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
  volumes:
    - name: scripts
      configMap: {name: scripts}
