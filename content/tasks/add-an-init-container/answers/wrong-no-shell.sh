# fails: page
# Without a shell, > is only an argument of echo.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      initContainers:
        - name: @init@
          image: podschool.test/tools:1.0
          command: [echo, @word@, ">", /site/@file@.txt]
          volumeMounts:
            - {name: @volume@, mountPath: /site}'
