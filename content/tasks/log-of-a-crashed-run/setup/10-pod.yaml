# Every other run crashes, so the previous run is the same after a reboot too.
apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: @ns@}
data:
  work.sh: |
    if [ -e /state/lock ]; then
      rm /state/lock
      for i in $(seq 9); do echo "working on batch $((@base@ + 500 + 3 * i))"; done
      exec pause
    fi
    touch /state/lock
    for i in $(seq @count@); do echo "working on batch $((@base@ + 3 * i))"; done
    exit @code@
---
apiVersion: v1
kind: Pod
metadata: {name: @pod@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: worker
      image: podschool.test/tools:1.0
      command: [sh, /scripts/work.sh]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
        - {name: state, mountPath: /state}
  volumes:
    - name: scripts
      configMap: {name: scripts}
    - name: state
      emptyDir: {}
