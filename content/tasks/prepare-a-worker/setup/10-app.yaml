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
      hostNetwork: true
      nodeSelector: {kubernetes.io/hostname: @node@}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: agent
          image: podschool.test/tools:1.0
          securityContext: {runAsUser: 0}
          volumeMounts:
            - {name: etc, mountPath: /node/etc, readOnly: true}
      volumes:
        # A file in sysctl.d may be a link to ../sysctl.conf.
        - name: etc
          hostPath: {path: /etc}
