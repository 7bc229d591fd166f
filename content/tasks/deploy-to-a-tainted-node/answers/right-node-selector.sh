# A selector picks the node. A toleration only lets a pod onto it.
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
      nodeSelector: {@ns@.example/disk: @disk@}
      tolerations:
        - {key: reserved, value: @ns@, effect: NoSchedule}
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
