apiVersion: apps/v1beta1
kind: Deployment
metadata:
  name: @app@
  namespace: @ns@
spec:
  replicas: @replicas@
  template:
    metadata:
      labels:
        app: @app@
    spec:
      containers:
        - name: web
          image: podschool.test/web:@tag@
---
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: @job@
  namespace: @ns@
spec:
  schedule: "@minute@ 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: @job@
              image: podschool.test/tools:1.0
              command: [date]
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: @app@
  namespace: @ns@
spec:
  rules:
    - host: @ns@.example
      http:
        paths:
          - path: /@path@
            pathType: Prefix
            backend:
              serviceName: @app@
              servicePort: @port@
