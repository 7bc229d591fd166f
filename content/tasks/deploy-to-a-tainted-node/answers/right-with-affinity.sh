kubectl label node @node@ @ns@.example/disk=@disk@
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@}
spec:
  replicas: @replicas@
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: @ns@.example/disk
                    operator: In
                    values: [@disk@]
      tolerations:
        - {key: reserved, operator: Exists}
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
