kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      initContainers: null
      containers:
        - name: @helper@
          image: podschool.test/echo:1.0
          env:
            - {name: PORT, value: "@port@"}
        - name: web
          env:
            - {name: DEPENDS_ON, value: "http://127.0.0.1:@port@/"}'
