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
      volumes:
        - {name: @volume@, emptyDir: {}}
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: BANNER_FILE, value: /site/@file@.txt}
            - {name: DRAIN, value: 1s}
          volumeMounts:
            - {name: @volume@, mountPath: /site}
---
apiVersion: v1
kind: Service
metadata: {name: @app@, namespace: @ns@}
spec:
  selector: {app: @app@}
  ports:
    - {port: 80, targetPort: 8080}
