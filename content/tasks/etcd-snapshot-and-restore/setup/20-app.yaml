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
      nodeSelector: {kubernetes.io/hostname: control-plane}
      containers:
        - name: agent
          image: podschool.test/tools:1.0
          securityContext: {runAsUser: 0}
          volumeMounts:
            - {name: backups, mountPath: /backups, readOnly: true}
      volumes:
        - name: backups
          hostPath: {path: /var/backups/@ns@}
