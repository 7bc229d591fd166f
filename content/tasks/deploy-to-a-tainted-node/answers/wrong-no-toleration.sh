# fails: runs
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
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
