# fails: login
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      imagePullSecrets: [{name: @secret@}, {name: @other@}]
      containers:
        - name: app
          imagePullPolicy: IfNotPresent
          command: [quotes, --config, /etc/quotes/@file@.conf]'
