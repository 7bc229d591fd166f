# variants: no-rule
kubectl -n shop patch deployment web -p '
spec:
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
  template:
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          nodeTaintsPolicy: Honor
          labelSelector:
            matchExpressions: [{key: app, operator: In, values: [web]}]'
