kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      volumes:
        - {name: @volume@, emptyDir: {}}
      containers:
        - name: app
          volumeMounts:
            - {name: @volume@, mountPath: /data}
      initContainers:
        - name: @sidecar@
          restartPolicy: Always
          image: podschool.test/tools:1.0
          command:
            - sh
            - -c
            - touch /data/@file@.log; tail -f "/data/@file@.log"
          volumeMounts:
            - {name: @volume@, mountPath: /data}'
