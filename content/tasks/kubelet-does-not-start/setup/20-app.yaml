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
      nodeSelector: {kubernetes.io/hostname: @node@}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: agent
          image: podschool.test/tools:1.0
          volumeMounts:
            - {name: units, mountPath: /etc/systemd/system, readOnly: true}
      volumes:
        - name: units
          hostPath: {path: /etc/systemd/system}
