# In the file, the Deployment would need apps/v1 and a selector.
kubectl -n @ns@ create deployment @app@ \
  --image podschool.test/web:@tag@ --replicas @replicas@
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
# In v1, a backend has a new form. Here the * gives the path type Prefix.
kubectl -n @ns@ create ingress @app@ \
  --rule '@ns@.example/@path@*=@app@:@port@'
