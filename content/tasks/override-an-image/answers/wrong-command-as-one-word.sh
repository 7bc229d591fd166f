# fails: command, answers
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      imagePullSecrets: [{name: @secret@}]
      containers:
        - name: app
          imagePullPolicy: IfNotPresent
          command: ["quotes --config /etc/quotes/@file@.conf"]'
