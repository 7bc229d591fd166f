apiVersion: apps/v1
kind: Deployment
metadata:
  name: @app@
  namespace: @ns@
spec:
  replicas: "@replicas@"
  selector:
    matchLabels:
      app: @label@
  template:
    metadata:
      labels:
        app: @stray@
    spec:
      restartPolicy: @policy@
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:@tag@
          env:
            - name: BANNER
              value: @banner@
          ports:
            - containerPort: 8080
