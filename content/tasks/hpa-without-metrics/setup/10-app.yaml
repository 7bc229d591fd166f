apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 1
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          resources:
            requests: {cpu: 25m, memory: 32Mi}
        - name: @sidecar@
          image: podschool.test/tools:1.0
          resources:
            requests: {memory: 16Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: @hpa@, namespace: @ns@}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: @app@-@suffix@}
  minReplicas: 1
  maxReplicas: @max@
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: @cpu@}
