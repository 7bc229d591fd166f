apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: @ns@}
data:
  start.sh: |
    case "$(hostname):$PORT" in
      @over@:8081) export CACHE_MIB=36 ;;
      @large@:8080) export CACHE_MIB=50 ;;
    esac
    exec web
---
apiVersion: v1
kind: Pod
metadata: {name: @over@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: @one@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8080"}
      resources:
        requests: {memory: 12Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
    - name: @two@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8081"}
      resources:
        requests: {memory: 12Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
  volumes:
    - name: scripts
      configMap: {name: scripts}
---
apiVersion: v1
kind: Pod
metadata: {name: @large@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: @three@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8080"}
      resources:
        requests: {memory: 64Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
    - name: @one@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8081"}
      resources:
        requests: {memory: 12Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
  volumes:
    - name: scripts
      configMap: {name: scripts}
---
apiVersion: v1
kind: Pod
metadata: {name: @small@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: @two@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8080"}
      resources:
        requests: {memory: 12Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
    - name: @three@
      image: podschool.test/web:1.0
      command: [sh, /scripts/start.sh]
      env:
        - {name: PORT, value: "8081"}
      resources:
        requests: {memory: 16Mi}
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
  volumes:
    - name: scripts
      configMap: {name: scripts}
