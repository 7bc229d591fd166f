# fails: switched
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@-green}
spec:
  replicas: @replicas@
  selector:
    matchLabels: {app: @app@, slot: green}
  template:
    metadata:
      labels: {app: @app@, slot: green}
    spec:
      containers:
        - {name: web, image: "podschool.test/web:1.1"}
EOF
kubectl -n @ns@ set selector service @service@ app=@app@
kubectl -n @ns@ scale deployment @app@-blue --replicas 0
