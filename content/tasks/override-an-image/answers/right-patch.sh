# This shows which registry each Secret is for.
kubectl -n @ns@ get secrets -o go-template='{{range .items}}
{{.metadata.name}} {{range .data}}{{base64decode .}}{{end}}{{end}}'
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      imagePullSecrets: [{name: @secret@}]
      containers:
        - name: app
          imagePullPolicy: IfNotPresent
          command: [quotes, --config, /etc/quotes/@file@.conf]'
