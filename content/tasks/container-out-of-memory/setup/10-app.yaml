apiVersion: v1
kind: ConfigMap
metadata: {name: scripts, namespace: @ns@}
data:
  start.sh: |
    if [ "$PORT" = 808@which@ ]; then export CACHE_MIB=@cache@; fi
    exec web
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: @one@
          image: podschool.test/web:1.0
          command: [sh, /scripts/start.sh]
          env:
            - {name: PORT, value: "8080"}
            - {name: DRAIN, value: 1s}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: 32Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
            - {name: scripts, mountPath: /scripts}
        - name: @two@
          image: podschool.test/web:1.0
          command: [sh, /scripts/start.sh]
          env:
            - {name: PORT, value: "8081"}
            - {name: DRAIN, value: 1s}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: 32Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: 8081}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
            - {name: scripts, mountPath: /scripts}
        - name: @three@
          image: podschool.test/web:1.0
          command: [sh, /scripts/start.sh]
          env:
            - {name: PORT, value: "8082"}
            - {name: DRAIN, value: 1s}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: 32Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: 8082}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
            - {name: scripts, mountPath: /scripts}
      volumes:
        - name: scripts
          configMap: {name: scripts}
