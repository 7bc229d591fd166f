# fails: calls
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      initContainers:
        - {name: @helper@, restartPolicy: Always}'
