apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: app
          image: podschool.test/tools:1.0
          command:
            - sh
            - -c
            - while true; do date >> /data/@file@.log; sleep 10; done
