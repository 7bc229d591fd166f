# fails: selected
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: @canary@}
spec:
  replicas: $((4 * @percent@ / 100))
  selector:
    matchLabels: {app: @group@, track: canary}
  template:
    metadata:
      labels: {app: @group@, track: canary}
    spec:
      containers:
        - {name: web, image: "podschool.test/web:1.1"}
EOF
kubectl -n @ns@ scale deployment @app@ --replicas $((4 - 4 * @percent@ / 100))
kubectl -n @ns@ patch service @service@ --type json \
  -p '[{"op": "replace", "path": "/spec/ports/0/port", "value": 80}]'
