apiVersion: v1
kind: Service
metadata: {name: @service@, namespace: @ns@}
spec:
  selector: {app: @label@}
  ports:
    - {port: 80, targetPort: 8080}
