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
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: @ns@.example/pool, operator: In, values: [@pool@]}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: @agent@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @agent@}
  template:
    metadata:
      labels: {app: @agent@}
    spec:
      terminationGracePeriodSeconds: 3
      nodeSelector: {@ns@.example/@feature@: @value@}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: agent
          image: podschool.test/tools:1.0
