apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: @ns@}
data:
  start.sh: |
    echo "reading the settings"
    if [ "$@setting@" != @queue@ ]; then
      echo "fatal: the environment variable @setting@ is '$@setting@', and must be '@queue@'" >&2
      exit 1
    fi
    exec web
  prepare.sh: |
    echo "preparing the data"
    if [ "$@needed@" != @schema@ ]; then
      echo "fatal: the environment variable @needed@ must be set to '@schema@'" >&2
      exit 1
    fi
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @first@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @first@}
  template:
    metadata:
      labels: {app: @first@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: @setting@, value: default}
            - {name: DRAIN, value: 1s}
          command: [sh, /scripts/start.sh]
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
            - {name: scripts, mountPath: /scripts}
      volumes:
        - name: scripts
          configMap: {name: scripts}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @second@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @second@}
  template:
    metadata:
      labels: {app: @second@}
    spec:
      terminationGracePeriodSeconds: 3
      initContainers:
        - name: prepare
          image: podschool.test/tools:1.0
          command: [sh, /scripts/prepare.sh]
          volumeMounts:
            - {name: scripts, mountPath: /scripts}
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
      volumes:
        - name: scripts
          configMap: {name: scripts}
