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
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - {key: kubernetes.io/hostname, operator: In, values: [@node@]}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
          volumeMounts:
            - {name: cache, mountPath: /cache}
      volumes:
        - name: cache
          emptyDir: {}
---
apiVersion: v1
kind: Pod
metadata: {name: @pod@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  nodeName: @node@
  tolerations:
    - {key: reserved, value: @ns@, effect: NoSchedule}
  containers:
    - name: tools
      image: podschool.test/tools:1.0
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
      nodeSelector: {kubernetes.io/hostname: @node@}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - name: agent
          image: podschool.test/tools:1.0
