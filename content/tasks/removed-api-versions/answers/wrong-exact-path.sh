# fails: ingress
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
      containers:
        - {name: web, image: "podschool.test/web:@tag@"}
EOF
# The CronJob needs only a new apiVersion.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: batch/v1
kind: CronJob
metadata: {name: @job@}
spec:
  schedule: "@minute@ 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: @job@
              image: podschool.test/tools:1.0
              command: [date]
EOF
kubectl -n @ns@ create ingress @app@ \
  --rule '@ns@.example/@path@=@app@:@port@'
