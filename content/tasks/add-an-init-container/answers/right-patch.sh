kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      initContainers:
        - name: @init@
          image: podschool.test/tools:1.0
          command: [sh, -c, "echo @word@ > /site/@file@.txt"]
          volumeMounts:
            - {name: @volume@, mountPath: /site}'
