apiVersion: v1
kind: Pod
metadata:
  name: @pod@
  namespace: @ns@
  labels: {app: @app@, team: @team@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: web
      image: podschool.test/web:@tag@
      env:
        - {name: PORT, value: "@port@"}
        - {name: BANNER, value: @banner@}
