# fails: read-only
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL], add: [@capability@]}
            readOnlyRootFilesystem: true'
