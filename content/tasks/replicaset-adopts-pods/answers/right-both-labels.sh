# A ReplicaSet adopts each pod that it selects and that has no controller.
kubectl -n @ns@ describe pods
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: @set@}
spec:
  replicas: 3
  selector:
    matchLabels: {app: @app@, track: @track@}
  template:
    metadata:
      labels: {app: @app@, track: @track@}
    spec:
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
