# fails: only
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: @set@}
spec:
  replicas: 3
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
