# fails: page
kubectl -n @ns@ create configmap page --from-literal @file@.txt=@word@
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      volumes:
        - {name: @volume@, emptyDir: null, configMap: {name: page}}
      initContainers:
        - name: @init@
          image: podschool.test/tools:1.0
          command: [echo, /site/@file@.txt]
          volumeMounts:
            - {name: @volume@, mountPath: /site}'
