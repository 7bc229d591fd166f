# A container's name is no host name: a pod's containers share localhost.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      initContainers:
        - {name: @helper@, restartPolicy: Always}
      containers:
        - name: web
          env:
            - {name: DEPENDS_ON, value: "http://localhost:@port@/"}'
